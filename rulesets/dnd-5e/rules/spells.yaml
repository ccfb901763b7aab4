part: Spells
ruling: Whoever has spell slots knows every spell here. A spell takes the lowest slot that it can, unless another is chosen.

character:
  stats:
    caster_level:
      about: The row of the table of spell slots. For a cleric, a druid or a bard it is their level.
      default: if paladin_level > 1 then ceil(paladin_level / 2) else 0
      min: 0
      max: 20
    spell_mod: { title: spellcasting modifier, default: 0 }
    disciple_of_life: { title: Disciple of Life, default: false, says: is a Disciple of Life }
  pools:
    slots_1: { title: 1st-level slots, max: first_slots(caster_level) }
    slots_2: { title: 2nd-level slots, max: second_slots(caster_level) }
    slots_3: { title: 3rd-level slots, max: third_slots(caster_level) }
    slots_4: { title: 4th-level slots, max: fourth_slots(caster_level) }
    slots_5: { title: 5th-level slots, max: fifth_slots(caster_level) }
    slots_6: { title: 6th-level slots, max: sixth_slots(caster_level) }
    slots_7: { title: 7th-level slots, max: seventh_slots(caster_level) }
    slots_8: { title: 8th-level slots, max: eighth_slots(caster_level) }
    slots_9: { title: 9th-level slots, max: ninth_slots(caster_level) }
    berries: {}
  conditions:
    fresh_berries:
      says: has fresh berries / has no fresh berries
      about: Lasts until the berries lose their power.

tables:
  first_slots:
    says: 1st-level slots
    about: By caster level.
    rows: { 0: 0, 1: 2, 2: 3, 3..: 4 }
  second_slots:
    says: 2nd-level slots
    about: By caster level.
    rows: { ..2: 0, 3: 2, 4..: 3 }
  third_slots:
    says: 3rd-level slots
    about: By caster level.
    rows: { ..4: 0, 5: 2, 6..: 3 }
  fourth_slots:
    says: 4th-level slots
    about: By caster level.
    rows: { ..6: 0, 7: 1, 8: 2, 9..: 3 }
  fifth_slots:
    says: 5th-level slots
    about: By caster level.
    rows: { ..8: 0, 9: 1, 10..17: 2, 18..: 3 }
  sixth_slots:
    says: 6th-level slots
    about: By caster level.
    rows: { ..10: 0, 11..18: 1, 19..: 2 }
  seventh_slots:
    says: 7th-level slots
    about: By caster level.
    rows: { ..12: 0, 13..19: 1, 20..: 2 }
  eighth_slots:
    says: 8th-level slots
    about: By caster level.
    rows: { ..14: 0, 15..: 1 }
  ninth_slots:
    says: 9th-level slots
    about: By caster level.
    rows: { ..16: 0, 17..: 1 }
  slot_pool:
    says: spell slots
    about: By slot level.
    rows: { 1: slots_1, 2: slots_2, 3: slots_3, 4: slots_4, 5: slots_5, 6: slots_6, 7: slots_7, 8: slots_8, 9: slots_9 }

formulas:
  slots_left:
    says: "{caster}'s number of slots left at {slot}"
    of: [caster, slot]
    is: caster.(slot_pool(slot))
  lowest_slot:
    title: Lowest slot left
    says: "{caster}'s lowest slot from {least} up"
    about: The lowest slot that is left, from the spell's own level up. With none left, the spell's own level.
    of: [caster, least]
    is: >
      if any(slots_left(caster, n) > 0 for n in 1..9 where n >= least)
      then min(n for n in 1..9 where n >= least and slots_left(caster, n) > 0) else least
  spell_dice:
    title: Spell roll
    says: "{caster}'s spell roll of as many d{sides} as {number}"
    about: The dice of every healing spell.
    of: [caster, number, sides]
    is: (number)d(sides)
  life_bonus:
    title: Disciple of Life
    says: "{caster}'s Disciple of Life bonus at {slot}"
    of: [caster, slot]
    is: if caster.disciple_of_life then 2 + slot else 0

limits:
  spell_this_turn:
    says: spells in a turn
    about: A turn holds one spell that takes a slot.
    uses: 1
    per: healer
    resets: 1 round after start

actions:
  spend_slot:
    title: Spend a spell slot
    says: "{healer} spends a spell slot at {slot}"
    called_by: rules
    roles: [healer]
    inputs:
      slot: { type: number, says: slot level }
    do:
      spend: lower healer.(slot_pool(slot)) by 1
      end_rest:
        ruling: Casting is too strenuous for a short rest.
        do: if needs_quiet(healer) then apply rest_broken to healer

  regain_slots:
    title: Regain spell slots
    says: "{patient} regains spell slots"
    called_by: rules
    roles: [patient]
    do:
      refill: |
        for stock in [slots_1, slots_2, slots_3, slots_4, slots_5, slots_6, slots_7, slots_8, slots_9]
          if patient.(stock).missing > 0 then set patient.(stock) to patient.(stock).max
        end

  spare_the_dying:
    title: Spare the Dying
    roles: [healer, patient]
    takes: 1 round
    requires:
      conscious: { that: is_up(healer), else: The healer is down. }
      caster: { that: healer.caster_level > 0, else: The healer casts no spells. }
      dying: { that: patient.dying, else: Only a dying character needs it. }
    start:
      stabilise: apply stable to patient

  cure_wounds:
    title: Cure Wounds
    roles: [healer, patient]
    inputs:
      slot: { default: "lowest_slot(healer, 1)", min: 1, max: 9, says: slot level }
    takes: 1 round
    requires:
      conscious: { that: is_up(healer), else: The healer is down. }
      alive: not patient.dead
      slot_left: { that: "slots_left(healer, slot) > 0", else: The healer has no such spell slot left. }
    counts_toward: spell_this_turn
    values:
      number: { is: slot, says: dice count }
      healing: spell_dice(healer, number, 8) + healer.spell_mod + life_bonus(healer, slot)
    start:
      cast: spend_slot(healer, slot)
      heal: heal(patient, healing)

  healing_word:
    title: Healing Word
    roles: [healer, patient]
    inputs:
      slot: { default: "lowest_slot(healer, 1)", min: 1, max: 9, says: slot level }
    requires:
      conscious: { that: is_up(healer), else: The healer is down. }
      alive: not patient.dead
      slot_left: { that: "slots_left(healer, slot) > 0", else: The healer has no such spell slot left. }
    counts_toward: [bonus_action, spell_this_turn]
    values:
      number: { is: slot, says: dice count }
      healing: spell_dice(healer, number, 4) + healer.spell_mod + life_bonus(healer, slot)
    do:
      cast: spend_slot(healer, slot)
      heal: heal(patient, healing)

  prayer_of_healing:
    title: Prayer of Healing
    ruling: Like each spell for several patients, it rolls once for them all. A prayer that is cut short costs no slot.
    roles: [healer]
    inputs:
      patients: { type: group, default: everyone }
      slot: { default: "lowest_slot(healer, 2)", min: 2, max: 9, says: slot level }
    takes: 10 minutes
    requires:
      slot_left: { that: "slots_left(healer, slot) > 0", else: The healer has no such spell slot left. }
      targets: { that: size(patients) <= 6, else: It heals six at most. }
    while:
      conscious: { that: is_up(healer), else: The healer is down. }
    values:
      healing: spell_dice(healer, slot, 8) + healer.spell_mod + life_bonus(healer, slot)
    do:
      cast: spend_slot(healer, slot)
      heal: for patient in patients where not patient.dead do heal(patient, healing)

  mass_healing_word:
    title: Mass Healing Word
    roles: [healer]
    inputs:
      patients: { type: group, default: everyone }
      slot: { default: "lowest_slot(healer, 3)", min: 3, max: 9, says: slot level }
    requires:
      conscious: { that: is_up(healer), else: The healer is down. }
      slot_left: { that: "slots_left(healer, slot) > 0", else: The healer has no such spell slot left. }
      targets: { that: size(patients) <= 6, else: It heals six at most. }
    counts_toward: [bonus_action, spell_this_turn]
    values:
      number: { is: slot - 2, says: dice count }
      healing: spell_dice(healer, number, 4) + healer.spell_mod + life_bonus(healer, slot)
    do:
      cast: spend_slot(healer, slot)
      heal: for patient in patients where not patient.dead do heal(patient, healing)

  mass_cure_wounds:
    title: Mass Cure Wounds
    roles: [healer]
    inputs:
      patients: { type: group, default: everyone }
      slot: { default: "lowest_slot(healer, 5)", min: 5, max: 9, says: slot level }
    takes: 1 round
    requires:
      conscious: { that: is_up(healer), else: The healer is down. }
      slot_left: { that: "slots_left(healer, slot) > 0", else: The healer has no such spell slot left. }
      targets: { that: size(patients) <= 6, else: It heals six at most. }
    counts_toward: spell_this_turn
    values:
      number: { is: slot - 2, says: dice count }
      healing: spell_dice(healer, number, 8) + healer.spell_mod + life_bonus(healer, slot)
    start:
      cast: spend_slot(healer, slot)
      heal: for patient in patients where not patient.dead do heal(patient, healing)

  goodberry:
    title: Goodberry
    ruling: The caster keeps the berries, and a new casting takes the place of the last.
    roles: [healer]
    inputs:
      slot: { default: "lowest_slot(healer, 1)", min: 1, max: 9, says: slot level }
    takes: 1 round
    requires:
      conscious: { that: is_up(healer), else: The healer is down. }
      slot_left: { that: "slots_left(healer, slot) > 0", else: The healer has no such spell slot left. }
    counts_toward: spell_this_turn
    start:
      cast: spend_slot(healer, slot)
      conjure: |
        set healer.berries to 10
        apply fresh_berries to healer for 24 hours

  give_berry:
    title: Give a berry
    ruling: A berry can be fed to someone who is down.
    roles: [healer, patient]
    takes: 1 round
    requires:
      conscious: { that: is_up(healer), else: The healer is down. }
      alive: not patient.dead
      berry_left: { that: healer.berries > 0, else: The healer has no berry. }
    values:
      healing:
        is: 1 + life_bonus(healer, 1)
        ruling: Disciple of Life adds to every berry, as for a 1st-level slot.
    start:
      spend: lower healer.berries by 1
      heal: heal(patient, healing)

triggers:
  berries_spoil:
    expires: fresh_berries
    do: set self.berries to 0
