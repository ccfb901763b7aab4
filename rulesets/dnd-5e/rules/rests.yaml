part: Rests and Hit Dice

settings:
  short_rest_length: { default: 1 hour, says: length of a short rest }
  long_rest_length: { default: 8 hours, says: length of a long rest }

situation:
  fed:
    says: there is food and drink / there is no food and drink
    about: Whether there is food and drink, without which a long rest eases no exhaustion.
    default: true

character:
  pools:
    hit_dice: { title: Hit Dice, max: level }
    exertion:
      says: minutes of exertion
      about: Minutes of walking, fighting or casting since a long rest began.
      max: 60
      start: 0
    exertion_seconds:
      title: seconds of exertion
      about: What is left over from the whole minutes.
  conditions:
    rested:
      says: is just out of a rest
      about: A rest has just ended, so Hit Dice may be spent.
    rest_broken:
      says: has a spoiled rest / has no spoiled rest
      about: A rest has just been spoiled.

formulas:
  needs_quiet:
    says: "{creature} needs quiet / {creature} does not need quiet"
    about: Whether the character is in a rest that a single blow would spoil.
    of: [creature]
    is: doing(short_rest, creature)

limits:
  long_rest_today: { uses: 1, per: patient, resets: 24 hours after start, says: daily long rests }

actions:
  short_rest:
    title: Short rest
    about: >
      Spends Hit Dice one by one, up to the number chosen, and stops at full hit points.
      To decide after each die, choose 0 and follow it with Spend a Hit Die.
    roles: [patient]
    inputs:
      spend: { default: patient.level, min: 0, says: number of Hit Dice to spend }
    takes: short_rest_length
    while:
      conscious:
        that: not patient.dying and not patient.dead
        else: The dying and the dead cannot rest.
        ruling: Only a long rest needs a hit point, so a character who is stable at 0 can take a short one.
      no_fight:
        that: not patient.rest_broken
        else: A fight, or anything as strenuous, spoils a short rest.
    do:
      finish: apply rested to patient for 1 round
      spend_dice: |
        repeat spend times
          if patient.hp.missing > 0 and can spend_hit_die(patient) then spend_hit_die(patient)
        end
      regain_features: |
        if patient.fighter_level > 0 then raise patient.second_winds by 1
        remove tended from patient

  spend_hit_die:
    title: Spend a Hit Die
    says: "{patient} spends a Hit Die"
    roles: [patient]
    requires:
      after_rest:
        that: patient.rested and not patient.dying and not patient.dead
        else: Hit Dice are spent at the end of a rest.
      dice_left: { that: patient.hit_dice > 0, else: No Hit Dice are left. }
    values:
      least:
        says: least healing
        is: if patient.durable then max(2, 2 * patient.con_mod) else 0
        ruling: Durable sets the least that the die and the modifier come to together.
      healing: max(least, 1d(patient.hit_die) + patient.con_mod)
    do:
      spend: lower patient.hit_dice by 1
      heal: raise patient.hp by healing

  spend_hit_dice:
    title: Spend Hit Dice
    says: "{patient} spends Hit Dice, up to {most}"
    about: For a rule that lets them be spent at some other time than the end of a short rest.
    called_by: rules
    roles: [patient]
    inputs:
      most: { type: number, says: number of Hit Dice to spend }
    do:
      spend: |
        apply rested to patient
        repeat most times
          if exists(spend_hit_die) and patient.hp.missing > 0 and can spend_hit_die(patient) then spend_hit_die(patient)
        end
        remove rested from patient

  long_rest:
    title: Long rest
    roles: [patient]
    takes: long_rest_length
    requires:
      conscious: { that: patient.hp > 0, else: A long rest needs at least 1 hit point. }
    while:
      alive: not patient.dead
      unbroken: { that: patient.exertion < 60, else: An hour of strenuous activity spoils the rest. }
    counts_toward:
      long_rest_today: true
    values:
      dice_back:
        is: max(1, floor(patient.level / 2))
        says: number of Hit Dice regained
    do:
      ease_exhaustion:
        ruling: It comes first, so a maximum that it restores is filled by the same rest.
        do: if patient.exhaustion and fed then lower patient.exhaustion.level by 1
      heal: raise patient.hp by patient.hp.missing
      regain_dice: raise patient.hit_dice by dice_back
      end_temp_hp: if patient.temp_hp > 0 then set patient.temp_hp to 0
      regain_slots: if patient.caster_level > 0 then regain_slots(patient)
      regain_features: |
        if patient.fighter_level > 0 then set patient.second_winds to patient.second_winds.max
        if patient.paladin_level > 0 then set patient.healing_pool to patient.healing_pool.max
        remove tended from patient

  exert:
    about: Strenuous activity. Any of it spoils a short rest. In a long rest it adds up, and enough of it spoils the rest.
    roles: [patient]
    inputs:
      length: { type: duration }
    do:
      tire: |
        if doing(long_rest, patient) then
          let total = patient.exertion_seconds + floor(length / 1 second)
          raise patient.exertion by floor(total / 60)
          set patient.exertion_seconds to total mod 60
        end
      end_rest: |
        if length > 0 seconds then
          if doing(short_rest, patient) then apply rest_broken to patient
          remove rested from patient
        end

  roll_initiative:
    about: A fight begins, whether or not anyone is hurt in it.
    roles: [patient]
    do:
      end_rest: |
        if needs_quiet(patient) then apply rest_broken to patient
        remove rested from patient

triggers:
  rest_over:
    when: self.exertion + self.exertion_seconds > 0 and not doing(long_rest, self)
    do: |
      set self.exertion to 0
      set self.exertion_seconds to 0
  quiet_again:
    when: self.rest_broken and not needs_quiet(self)
    do: remove rest_broken from self
