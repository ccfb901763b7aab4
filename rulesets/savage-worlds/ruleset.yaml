ruleset: savage-worlds
title: Savage Worlds, Adventure Edition
about: >
  The Healing skill and natural healing for Wild Cards, from the game by Pinnacle Entertainment Group,
  as its Pathfinder version has them. Left out: Shaken, Soak rolls, Bennies, Support, magic, Bleeding Out
  and the injury table.

clock:
  round: 6 seconds
  day_starts: "06:00"

settings:
  golden_hour:
    about: The Healing skill works only on Wounds younger than this.
    default: 1 hour
  natural_healing_interval: 5 days

character:
  lists:
    wounds: { title: Wounds, most: 3, says: Wound }
  stats:
    vigor:
      says: Vigor die
      about: The number of sides on the Vigor die.
      default: 6
    healing:
      says: Healing die
      about: The number of sides on the Healing die.
      default: 4
    has_supplies: { default: true, says: has supplies / has no supplies }
    wound_penalty: size(wounds)
  conditions:
    incapacitated: { says: is incapacitated }
    sinking:
      says: is sinking
      about: Incapacitated by a Wound that went bad, and rolling for their life.
    dead: { says: is dead }

formulas:
  trait_roll:
    says: a trait roll with {sides}
    about: The trait die and the Wild Die. Both ace, and the higher counts. A bonus belongs in a roll's total.
    of: [sides]
    is: highest(pool(1d(sides)!, 1d6!))
  outcome_of:
    says: the outcome of {roll} and {total}
    about: A roll of 1 means that both dice showed it.
    of: [roll, total]
    one_of: [critical_failure, failure, success, raised]
    is: if roll == 1 then critical_failure else outcome_for_total(total)

tables:
  outcome_for_total:
    says: outcome
    about: By a roll's total.
    rows: { ..3: failure, 4..7: success, 8..: raised }
  wounds_healed:
    says: Wounds healed
    rows: { critical_failure: 0, failure: 0, success: 1, raised: 2 }

limits:
  already_tried:
    says: attempts at Healing
    ruling: New damage gives every healer another try. A Wound from a botched roll does not.
    uses: 1
    per: [healer, patient]
    resets: after damage

actions:
  damage:
    roles: [patient]
    inputs:
      amount:
        about: The number of Wounds.
        default: 1
        min: 1
    do:
      wound: |
        repeat amount times
          take_wound(patient)
        end

  take_wound:
    title: Take a Wound
    says: "{patient} takes a Wound"
    ruling: A fourth Wound takes the place of the oldest, so there is a fresh one to treat.
    roles: [patient]
    do:
      incapacitate: |
        if size(patient.wounds) == 3 then
          apply incapacitated to patient
          remove oldest(w for w in patient.wounds)
        end
      wound: add wounds to patient

  heal:
    title: Healing
    ruling: A Wound's age is judged when the treatment begins.
    roles: [healer, patient]
    takes: size(patient.wounds) * 10 minutes
    requires:
      fresh_wound:
        that: size(patient.wounds) > too_old
        else: The patient has no Wound that is fresh enough to treat.
    while:
      able: not healer.incapacitated and not healer.dead
      alive: not patient.dead
    counts_toward:
      already_tried: true
    values:
      fresh: { is: count(w for w in patient.wounds where w.age < golden_hour), says: number of fresh Wounds }
      too_old: { is: size(patient.wounds) - fresh, says: number of old Wounds }
      roll: trait_roll(healer.healing)
      total: roll - healer.wound_penalty - (if healer.has_supplies then 0 else 1)
      outcome: outcome_of(roll, total)
    do:
      heal: |
        repeat min(wounds_healed(outcome), fresh, size(patient.wounds) - too_old) times
          remove newest(w for w in patient.wounds)
        end
      botch: if outcome == critical_failure then take_wound(patient)

triggers:
  natural_healing:
    every: natural_healing_interval
    while: size(self.wounds) > 0 and not self.sinking and not self.dead
    values:
      roll: trait_roll(self.vigor)
      total: roll - self.wound_penalty
      outcome: outcome_of(roll, total)
    do:
      heal: |
        repeat min(wounds_healed(outcome), size(self.wounds)) times
          remove oldest(w for w in self.wounds)
        end
      infection: |
        if outcome == critical_failure then
          take_wound(self)
          if self.incapacitated then apply sinking to self
        end
  fight_for_life:
    every: 12 hours
    while: self.sinking and not self.dead
    values:
      roll: trait_roll(self.vigor)
      total: roll - self.wound_penalty
      outcome: outcome_of(roll, total)
    do: |
      if outcome <= failure then
        apply dead to self
      else if outcome == raised then
        remove sinking from self
        remove incapacitated from self
      end
  back_up:
    about: Losing any Wound ends incapacitation.
    when: self.incapacitated and size(self.wounds) < 3
    do: |
      remove incapacitated from self
      remove sinking from self
