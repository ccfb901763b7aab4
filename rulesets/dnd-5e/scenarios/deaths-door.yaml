scenario: At death's door
about: >
  A fighter is felled, and one time in four is struck again where she lies. After three rounds a friend with no kit
  and no magic reaches her.
rules: dnd-5e
parameters:
  level: { default: 5, min: 1, max: 20 }
across:
  level: [1, 5, 11]
characters:
  ana: { level: level, hit_die: 10, con_mod: 2, hp: level }
  bo: { level: level, medicine: 1, kit: 0 }
give_up_after: 7 days
play: |
  damage(ana, level + 2d6)
  wait 1 round
  if ana.dying and 1d4 == 1 then damage(ana, level + 2, critical = true)
  repeat 2 times if ana.dying then wait 1 round
  repeat while ana.dying
    if can stabilise(bo, ana) then stabilise(bo, ana) else wait 1 round
  end
  wait until ana.hp > 0 or ana.dead
measure:
  died: { title: Death, is: ana.dead }
  time: { title: Time to come round, is: elapsed, given: not ana.dead }
