part: Dying, wounded and doomed

settings:
  recovery_dc:
    title: Recovery DC
    about: The dying value is added to it.
    default: 10
  fatal_dying:
    says: fatal dying value
    about: The dying value at which a character dies.
    default: 4
    min: 1
    max: 6
  time_to_wake:
    about: How long a character who is stable at 0 Hit Points stays unconscious.
    ruling: The GM picks a time from ten minutes up. This is the least.
    default: 10 minutes

character:
  stats:
    toughness:
      { title: Toughness, about: Recovery checks are 1 easier., default: false, says: has Toughness / lacks Toughness }
    diehard:
      { title: Diehard, about: Death comes one dying value later., default: false, says: has Diehard / lacks Diehard }
  pools:
    hero_points: { title: Hero Points }
  conditions:
    dying: { levels: 7, says: is dying }
    wounded: { levels: 6, says: is wounded }
    doomed: { levels: 7, says: is doomed }
    dead: { says: is dead }

formulas:
  dies_at:
    says: "{creature}'s fatal dying value"
    of: [creature]
    is: fatal_dying + (if creature.diehard then 1 else 0) - creature.doomed
  recovery_target:
    says: "{creature}'s recovery DC"
    of: [creature]
    is: recovery_dc + creature.dying - (if creature.toughness then 1 else 0)
  dying_increase:
    says: "{creature}'s dying increase for {steps}"
    about: How far the dying value of someone who is dying already goes up.
    ruling: As in the errata, wounded is not added again.
    of: [creature, steps]
    is: steps

actions:
  stop_dying:
    says: "{patient} stops dying"
    called_by: rules
    roles: [patient]
    do:
      stabilise: remove dying from patient
      wound: raise patient.wounded.level by 1

  heroic_recovery:
    title: Heroic recovery
    says: "{patient} makes a heroic recovery"
    about: All of a character's Hero Points end dying, and wounded stays as it is.
    ruling: Whoever has a Hero Point does this unasked when dying would kill them, and may do it sooner.
    roles: [patient]
    requires:
      dying: { that: patient.dying, else: Only a dying character needs it. }
      points: { that: patient.hero_points > 0, else: No Hero Point is left. }
    do:
      spend: set patient.hero_points to 0
      stabilise: remove dying from patient

triggers:
  recovery_check:
    title: Recovery check
    every: 1 round
    while: self.dying
    values:
      die:
        is: 1d20
        about: Only the die itself is a 1 or a 20. A reroll goes here.
      check: die
      dc: { title: DC, is: recovery_target(self) }
      degree: degree_of_success(check - dc) + natural_shift(die)
      steps:
        is: if degree in (critical_failure, critical_success) then 2 else 1
        says: number of steps
    do: |
      if degree <= failure and self.hero_points > 0 then
        choose
          option keep
          option reroll then
            lower self.hero_points by 1
            set die to 1d20
          end
        end
      end
      if degree <= failure then
        raise self.dying.level by dying_increase(self, steps)
      else if steps >= self.dying then
        stop_dying(self)
      else
        lower self.dying.level by steps
      end
  death:
    when: self.dying >= dies_at(self) and not self.dead
    do: |
      if can heroic_recovery(self) and dies_at(self) > 0 then heroic_recovery(self) else apply dead to self
  at_rest:
    title: After death
    when: self.dead and (self.dying or self.hp > 0)
    do: |
      remove dying from self
      set self.hp to 0
  back_up:
    when: self.dying and self.hp > 0
    do: stop_dying(self)
  come_round:
    every: time_to_wake
    while: self.hp == 0 and not self.dying and not self.dead
    do: raise self.hp by 1
  wounds_close:
    about: Wounded ends after ten minutes' rest at full Hit Points.
    ruling: Any ten minutes in which no Hit Point is lost count as rest.
    every: 10 minutes
    while: self.wounded and self.hp.missing == 0 and not self.dead
    do: remove wounded from self
