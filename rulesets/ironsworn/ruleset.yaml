ruleset: ironsworn
title: Ironsworn
about: >
  Endure Harm, Heal, Make Camp, Face Death and burning momentum, restated from the game by Shawn Tomkin (CC BY 4.0).
  Left out: spirit, Sojourn, assets, companions, setbacks, and the vow that buys a life back.
ruling: To Pay the Price is left to the story, so a miss on Heal or Make Camp only costs the time.

clock:
  day_starts: "06:00"

settings:
  heal_length: { default: 1 hour, ruling: The story decides how long healing takes., says: time to Heal }
  camp_length: { default: 8 hours, says: time to Make Camp }

party:
  pools:
    supply: { max: 5 }

character:
  stats:
    iron: 2
    heart: 2
    wits: 2
    debilities:
      default: count([wounded, maimed, cursed])
      says: number of debilities
  pools:
    health: { max: 5 }
    momentum: { min: -6, max: 10 - debilities, start: 2 }
  conditions:
    wounded: { about: Health cannot rise until a Heal clears it., says: is wounded }
    maimed: { says: is maimed }
    cursed: { says: is cursed }
    dying: { about: Must be healed before it runs out., says: is dying }
    unconscious: { says: is unconscious }
    dead: { says: is dead }

tables:
  hit_for:
    says: hit
    about: By how many of the challenge dice are beaten.
    rows: { 0: miss, 1: weak_hit, 2: strong_hit }
  grave_harm:
    says: grave harm
    about: By the roll of a character who takes the risk.
    rows: { 1..10: mortal, 11..20: failing, 21..35: knocked_out, 36..100: standing }

formulas:
  mends:
    says: "{patient} can mend / {patient} cannot mend"
    of: [patient]
    is: patient.health.missing > 0 and not patient.wounded

actions:
  action_roll:
    says: "{roller} makes an action roll, adding {stat}"
    about: >
      A d6 and a stat, at most 10, against two d10. Negative momentum cancels a d6 that matches it. Burning momentum
      cancels each d10 below it, and resets it.
    called_by: rules
    roles: [roller]
    inputs:
      stat: { type: number }
    values:
      die: 1d6
      score: min(10, stat + (if die == -roller.momentum then 0 else die))
      challenge: { is: 2d10, says: challenge roll }
      outcome: hit_for(count(challenge < score))
      burnt:
        is: hit_for(count(challenge < max(score, roller.momentum)))
        says: outcome with momentum burnt
    do: |
      choose
        option burn if burnt > outcome then
          set outcome to burnt
          set roller.momentum to max(0, 2 - roller.debilities)
        end
        option keep
      end

  endure_harm:
    title: Endure Harm
    ruling: Reeling counts as still standing, and the foe shows mercy to the unconscious.
    roles: [patient]
    inputs:
      amount: { type: number, min: 1 }
    requires:
      alive: not patient.dead
    do:
      wound: |
        lower patient.momentum by amount - patient.health
        lower patient.health by amount
      endure: |
        let roll = action_roll(patient, max(patient.health, patient.iron))
        if roll.outcome == strong_hit then
          choose
            option shake_it_off if patient.health > 0 and not patient.wounded then
              lower patient.momentum by 1
              raise patient.health by 1
            end
            option embrace_the_pain then raise patient.momentum by 1
          end
        end
        if roll.outcome == miss then lower patient.momentum by 1
        if roll.outcome == miss and patient.health == 0 then
          choose
            option mark_wounded if not patient.wounded then apply wounded to patient
            option mark_maimed if not patient.maimed then apply maimed to patient
            option risk_it then
              let harm = grave_harm(d%)
              if harm == mortal then face_death(patient)
              if harm == failing and not patient.dying then apply dying to patient for 1d2 hours
              if harm == knocked_out then apply unconscious to patient for 1d2 hours
            end
          end
        end

  face_death:
    title: Face Death
    says: "{patient} must Face Death"
    ruling: On a weak hit the character takes Death's quest, and lives.
    called_by: rules
    roles: [patient]
    do: |
      let roll = action_roll(patient, patient.heart)
      if roll.outcome == weak_hit then apply cursed to patient
      if roll.outcome == miss then apply dead to patient

  heal:
    title: Heal
    roles: [healer, patient]
    takes: heal_length
    while:
      able: { that: not healer.unconscious and not healer.dead, else: The healer is down. }
      alive: not patient.dead
    values:
      stat: if healer == patient then min(healer.wits, healer.iron) else healer.wits
      healing: 2
    do:
      heal: |
        let roll = action_roll(healer, stat)
        if roll.outcome >= weak_hit then
          remove wounded from patient
          remove dying from patient
          raise patient.health by healing
        end
        if roll.outcome == weak_hit then
          choose
            option pay_momentum then lower healer.momentum by 1
            option pay_supply if party.supply > 0 then lower party.supply by 1
          end
        end

  make_camp:
    title: Make Camp
    about: One character rolls with the party's supply. Each picks two comforts on a strong hit, or one on a weak hit.
    roles: [leader]
    takes: camp_length
    while:
      alive: not leader.dead
    do:
      comforts: |
        let roll = action_roll(leader, party.supply)
        for c in everyone where not c.dead and roll.outcome >= weak_hit
          take_comforts(c, if roll.outcome == strong_hit then 2 else 1)
        end

  take_comforts:
    says: "{patient} takes comforts, up to {picks}"
    about: None can be picked twice. To relax stands for those that bear on no rule here.
    called_by: rules
    roles: [patient]
    inputs:
      picks: { type: number, says: number of comforts }
    values:
      rested: { is: false, says: the patient has recuperated / the patient has not recuperated }
      fed: { is: false, says: the patient has eaten / the patient has not eaten }
      focused: { is: false, says: the patient has focused / the patient has not focused }
    do: |
      repeat picks times
        choose
          option recuperate if mends(patient) and not rested then
            raise patient.health by 1
            set rested to true
          end
          option partake if mends(patient) and party.supply > 0 and not fed then
            lower party.supply by 1
            raise patient.health by 1
            set fed to true
          end
          option focus if not focused then
            raise patient.momentum by 1
            set focused to true
          end
          option relax
        end
      end

triggers:
  time_runs_out:
    expires: dying
    if: not self.dead
    do: face_death(self)
