ruleset: dnd-5e-2024
title: Dungeons & Dragons, fifth edition (2024)
about: >
  What the 2024 rules change, restated from the System Reference Document 5.2.1 by Wizards of the Coast (CC BY 4.0),
  with two feats from the Player's Handbook. All else is as in 2014, under the same names.
extends: dnd-5e
kind: game

situation:
  fed: { about: A long rest eases exhaustion with or without food. }

character:
  stats:
    caster_level: ceil(paladin_level / 2)
    proficiency: { title: proficiency bonus, default: 2 + floor((level - 1) / 4) }
    healer_feat:
      about: A use of a kit lets a patient spend a Hit Die. On that die and on healing spells, each 1 is rolled again.
    durable:
      about: Advantage on death saves, and a bonus action to spend a Hit Die.
  pools:
    hp: { max: max_hp }
    second_winds: { max: second_wind_uses(fighter_level) }
    rest_left:
      title: minutes of rest left
      about: What a broken long rest still needs, if it is taken up again.
  conditions:
    exhaustion:
      about: Each level takes 2 from every d20 test, and level 6 kills.
    may_resume:
      says: is free to resume the rest
      about: A broken long rest can still be taken up again.
      ruling: It must be taken up at once, which here means within an hour.

formulas:
  needs_quiet: base or doing(long_rest, creature)
  spell_dice:
    is: if caster.healer_feat then reroll(base == 1) else base
    ruling: A Healer always rolls the 1s again.

tables:
  second_wind_uses:
    says: uses of Second Wind
    about: By fighter level.
    rows: { 0: 0, 1..3: 2, 4..9: 3, 10..: 4 }

limits:
  long_rest_today: { resets: 16 hours after end }
  prayed_for: { per: patient, resets: after long_rest, says: prayers answered }

actions:
  damage:
    do:
      end_rest:
        ruling: Any damage breaks a rest of either kind, and ends the time for spending Hit Dice.

  stabilise:
    values:
      check: 1d20 + healer.medicine - 2 * healer.exhaustion
      revived: false

  # Rests

  short_rest:
    while:
      conscious:
        that: is_up(patient)
        else: A short rest needs at least 1 hit point.
        ruling: null

  spend_hit_die:
    values:
      least: { is: 1, ruling: null }

  gain_short_rest:
    title: Benefits of a short rest
    says: "{patient} gains the benefits of a short rest"
    called_by: rules
    roles: [patient]
    do:
      spend_dice: spend_hit_dice(patient, patient.level)
      second_wind: if patient.fighter_level > 0 then raise patient.second_winds by 1

  long_rest:
    about: Taken again after a break, it goes on where it stopped, and needs an hour more.
    takes: length
    while:
      no_fight: { that: not patient.rest_broken, else: "Damage, initiative or a spell breaks a long rest." }
    values:
      length: if patient.may_resume then (patient.rest_left) minutes else long_rest_length
      dice_back: patient.level
    start:
      resume: remove may_resume from patient
    do:
      ease_exhaustion:
        ruling: null
        do: if patient.exhaustion then lower patient.exhaustion.level by 1
    interrupted:
      short_rest:
        ruling: Each unbroken stretch as long as a short rest counts as one.
        do: if spent >= short_rest_length and is_up(patient) then gain_short_rest(patient)
      pause: |
        set patient.rest_left to ceil((length - spent + 1 hour) / 1 minute)
        apply may_resume to patient for 1 hour

  # Bonus actions

  drink_potion: { takes: null, counts_toward: bonus_action }
  give_potion: { takes: null, counts_toward: bonus_action }
  lay_on_hands: { takes: null, counts_toward: bonus_action }
  give_berry:
    takes: null
    counts_toward: bonus_action
    values:
      healing: { is: 1, ruling: Disciple of Life works only on the turn in which a spell is cast. }

  # Spells

  cure_wounds: { values: { number: 2 * slot } }
  healing_word: { values: { number: 2 * slot } }
  mass_healing_word: { values: { number: slot - 1 } }
  mass_cure_wounds: { values: { number: slot } }

  prayer_of_healing:
    about: It gives a short rest too. Nobody gains from it twice between long rests.
    requires:
      targets: { that: size(patients) <= 5, else: It heals five at most. }
    values:
      healing: spell_dice(healer, slot, 8) + life_bonus(healer, slot)
    do:
      heal:
        ruling: The spell heals before any Hit Die is spent.
        do: |
          for patient in patients where not patient.dead and used(prayed_for, patient) == 0
            answer_prayer(patient, healing)
          end

  answer_prayer:
    title: A prayer answered
    says: the prayer is answered for {patient}
    called_by: rules
    roles: [patient]
    inputs:
      amount: { type: number }
    counts_toward: prayed_for
    do:
      heal: heal(patient, amount)
      rest: gain_short_rest(patient)

  # Feats

  tend_wounds:
    requires:
      tended: null
      hit_die: { that: patient.hit_dice > 0, else: The patient has no Hit Die left. }
    values:
      healing: reroll(1d(patient.hit_die) == 1) + healer.proficiency
    start:
      spend_die: { before: heal, do: lower patient.hit_dice by 1 }
      mark: null

  speedy_recovery:
    title: Speedy Recovery
    about: The Durable feat's bonus action.
    roles: [healer]
    requires:
      conscious: { that: is_up(healer), else: The character is down. }
      feat: { that: healer.durable, else: It takes the Durable feat. }
      dice_left: { that: healer.hit_dice > 0, else: No Hit Dice are left. }
    counts_toward: bonus_action
    values:
      healing: 1d(healer.hit_die)
    do:
      spend: lower healer.hit_dice by 1
      heal: heal(healer, healing)

triggers:
  death_save:
    values:
      die: if self.durable then 2d20kh1 else 1d20
      save: die - 2 * self.exhaustion
