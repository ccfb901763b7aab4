scenario: A week on the road
about: >
  A warrior has two fights a day. After each she has magic if she is down, and first aid while she is badly hurt. On
  the fifth day there is no food.
rules: worlds-without-number
parameters:
  level: { default: 3, min: 1, max: 10 }
across:
  level: [1, 3, 8]
starts: "12:00"
characters:
  ana: { level: level, max_hp: 2 + 6 * level, constitution: 12 }
  doc: { heal_skill: 1 + floor(level / 3), int_mod: 1 }
give_up_after: 90 days
play: |
  let hurt_mornings = 0
  # Counted apart from the calendar, since a longer rest would pass some days by.
  let leg = 0
  repeat 7 times
    raise leg by 1
    set fed to leg != 5
    repeat 2 times
      # Each `exists` is for something that one of the game's house rules adds.
      if exists(in_combat) then set in_combat to true
      if ana.on_feet then damage(ana, floor(level * 1d4 / 2) + 1d4 - 1)
      if ana.hp == 0 then try magic_healing(ana, 2d6 + 1)
      if exists(in_combat) then set in_combat to false
      if exists(bind_wounds) then try bind_wounds(doc, ana)
      if exists(drink) and 2 * ana.hp < ana.hp.max then try drink(ana)
      repeat 3 times if 2 * ana.hp < ana.hp.max then try first_aid(doc, ana)
      wait 1 hour
    end
    wait until "22:00"
    try sleep(ana)
    if ana.hp.missing > 0 or ana.dead then raise hurt_mornings by 1
    wait until "12:00"
  end
measure:
  died: { title: Death, is: ana.dead }
  hurt_mornings: { title: Mornings hurt or dead, is: hurt_mornings }
  hp_missing: { title: Hit points missing at the end, is: ana.hp.missing }
  strain: { title: System Strain at the end, is: ana.strain }
