ruleset: blades-in-the-dark
title: Blades in the Dark
about: >
  Harm and the healing clock, from the game by John Harper (One Seven Design). Left out: what harm does to
  rolls, resistance, armour, trauma, and paying to improve a result. Downtime is counted in activities, so
  no time passes.

settings:
  clock_segments: { default: 4, min: 1, says: clock size }
  free_activities: { default: 2, says: free activity allowance }
  catastrophe_kills:
    says: a catastrophe kills / a catastrophe does not kill
    default: false
    about: Whether harm that finds the top row full is death.
    ruling: The GM picks a lasting consequence, which may be a lost limb as well as a life, so it is only counted.

character:
  stats:
    rating:
      about: The dice that this character rolls as a healer.
      default: 0
    trained:
      says: is trained
      about: Has the Physicker ability, or is a healer by trade.
      default: rating > 0
    harmed: { default: lesser + moderate + severe > 0, says: is harmed }
  pools:
    lesser: { title: level 1 harm, max: 2, start: 0 }
    moderate: { title: level 2 harm, max: 2, start: 0 }
    severe: { title: level 3 harm, max: 1, start: 0 }
    ticks: { title: healing clock, says: healing clock ticks }
    catastrophes:
      about: Catastrophic consequences, which no recovery undoes.
    stress:
      max: 9
      start: 0
      ruling: Trauma is left out, so stress past the last box is lost.
    coin: {}
  conditions:
    dead: { says: is dead }

tables:
  ticks_for:
    says: ticks
    about: By the highest die of a recovery roll.
    rows: { 1..3: 1, 4..5: 2, 6: 3 }

formulas:
  can_afford:
    says: "{scoundrel} can afford an activity / {scoundrel} cannot afford an activity"
    of: [scoundrel]
    is: used(activities, scoundrel) < free_activities or scoundrel.coin > 0

limits:
  activities: { per: patient, resets: after begin_downtime, says: downtime activities }

actions:
  harm:
    roles: [patient]
    inputs:
      level: { type: number, min: 1, max: 4 }
    do:
      mark:
        about: Harm that finds its row full moves up, and past the top row it is a catastrophe. Level 4 is fatal.
        do: |
          if level == 1 and patient.lesser.missing > 0 then
            raise patient.lesser by 1
          else if level <= 2 and patient.moderate.missing > 0 then
            raise patient.moderate by 1
          else if level <= 3 and patient.severe.missing > 0 then
            raise patient.severe by 1
          else if level <= 3 and not catastrophe_kills then
            raise patient.catastrophes by 1
          else
            apply dead to patient
          end
      setback: set patient.ticks to 0

  begin_downtime:
    about: A score is over, and the free activities come back.
    roles: [patient]

  recover:
    roles: [healer, patient]
    requires:
      trained:
        that: healer.trained and not healer.dead
        else: That character is no healer.
      harmed: patient.harmed and not patient.dead
      activity:
        that: can_afford(patient)
        else: The free activities are used up, and there is no coin for another.
    do:
      own_doctor: if healer == patient then raise patient.stress by 2
      treat: roll_recovery(patient, healer.rating)

  tough_it_out:
    about: Recovering with no healer.
    roles: [patient]
    requires:
      harmed: patient.harmed and not patient.dead
      activity:
        that: can_afford(patient)
        else: The free activities are used up, and there is no coin for another.
    do:
      strain: raise patient.stress by 1
      treat: roll_recovery(patient, 0)

  roll_recovery:
    title: Recovery roll
    says: make a recovery roll for {patient}
    about: The activity and the roll that both ways of recovering share.
    called_by: rules
    roles: [patient]
    inputs:
      rating: { type: number }
    counts_toward:
      activities: true
    values:
      roll: if rating > 0 then (rating)d6 else 2d6kl1
      critical: { is: count(roll == 6) >= 2, says: the roll is critical }
      progress: if critical then 5 else ticks_for(highest(roll))
    do:
      pay: if used(activities, patient) >= free_activities then lower patient.coin by 1
      tick: raise patient.ticks by progress
      heal: |
        repeat while patient.ticks >= clock_segments
          lower patient.ticks by clock_segments
          set patient.lesser to patient.moderate
          set patient.moderate to patient.severe
          set patient.severe to 0
        end
