scenario: A week on the road
about: A fighter has two fights a day, with a short rest after each. The second day's rests and the fifth night are broken.
rules: dnd-5e
parameters:
  level: { default: 5, min: 1, max: 20 }
across:
  level: [1, 5, 11]
starts: "12:00"
characters:
  ana: { level: level, hit_die: 10, con_mod: 2 }
give_up_after: 90 days
play: |
  let hurt_mornings = 0
  # Counted apart from the calendar, since a longer rest would pass some days by.
  let leg = 0
  repeat 7 times
    raise leg by 1
    # Each `exists` is for something that one of the game's house rules adds.
    if exists(in_haven) then set in_haven to leg == 4
    repeat 2 times
      if is_up(ana) then damage(ana, 1d4 + floor(level * 1d8 / 2))
      if exists(bind_wound) then repeat 9 times try bind_wound(ana, ana)
      if exists(healing_surge) and 2 * ana.hp < ana.hp.max then try healing_surge(ana)
      wait until ana.hp > 0 or ana.dead
      together
        try short_rest(ana)
        if leg == 2 then after 30 minutes do try roll_initiative(ana)
      end
    end
    wait until "22:00"
    together
      try long_rest(ana)
      if leg == 5 then after 4 hours do try exert(ana, 1 hour)
    end
    if ana.hp.missing > 0 or ana.dead then raise hurt_mornings by 1
    wait until "12:00"
  end
measure:
  died: { title: Death, is: ana.dead }
  hurt_mornings: { title: Mornings hurt or dead, is: hurt_mornings }
  hit_dice: { title: Hit Dice left, is: ana.hit_dice, given: not ana.dead }
  time: { title: Time on the road, is: elapsed }
