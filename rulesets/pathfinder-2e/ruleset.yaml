ruleset: pathfinder-2e
title: Pathfinder, second edition (remaster)
about: >
  Healing, rest and dying, restated from Player Core, Player Core 2 and GM Core by Paizo (ORC License). Left out:
  temporary Hit Points, nonlethal and persistent damage, rerolls of skill checks with Hero Points, range, and a stock of potions.
  Any other healing goes through Heal.
ruling: Each of a turn's three actions takes a third of the round, and works as it begins.

parts:
  - rules/dying.yaml
  - rules/medicine.yaml
  - rules/rest.yaml
  - rules/magic.yaml

first_names: >
  treatment_length immunity dc_modifier max_hp medicine rank has_tools hp wounded dead tier_dc tier_bonus
  degree_of_success natural_shift recently_treated damage() treat_wounds() amount tier extend die check dc degree passed
  extended healing

clock:
  round: 6 seconds
  day_starts: "06:00"

character:
  stats:
    level:
      ruling: At 0, which stands for a level that is not given, a character has no proficiency bonus.
      default: 0
      min: 0
      max: 20
    con_mod: { title: Constitution modifier, default: 0 }
    wis_mod: { title: Wisdom modifier, default: 0 }
    max_hp:
      says: hit point maximum
      about: As on the character sheet, with what Toughness adds.
      default: 20
  pools:
    hp:
      title: Hit Points
      max: if drained then max(1, max_hp - drained * max(1, level)) else max_hp

formulas:
  one_action: { is: 1 round / 3, says: length of one action }
  is_up:
    says: "{creature} is up"
    of: [creature]
    is: creature.hp > 0 and not creature.dead

tables:
  degree_of_success:
    about: By how far the check is above the DC.
    one_of: [critical_failure, failure, success, critical_success]
    rows: { ..-10: critical_failure, -9..-1: failure, 0..9: success, 10..: critical_success }
  natural_shift:
    says: natural shift
    about: A natural 20 or 1 moves the result one degree.
    rows: { 1: -1, 2..19: 0, 20: 1 }

actions:
  damage:
    says: deal {amount} as damage to {patient}
    roles: [patient]
    inputs:
      amount: { type: number }
      critical: { default: false, says: the hit is critical }
    values:
      blow: if critical then 2 else 1
    do:
      wound: lower patient.hp by amount
      knock_out: |
        if patient.hp == 0 and amount > 0 and not patient.dead then
          if amount >= 2 * patient.hp.max then
            apply dead to patient
          else
            raise patient.dying.level by (if patient.dying then dying_increase(patient, blow) else blow + patient.wounded)
          end
        end

  heal:
    says: heal {patient} by {amount}
    about: Healing that takes no rest and leaves wounded as it is.
    roles: [patient]
    inputs:
      amount: { type: number }
    requires:
      alive: not patient.dead
    do:
      heal: raise patient.hp by amount
