scenario: Back to full
about: A fighter with 1 hit point and half her Hit Dice rests as often as it helps, with no magic.
rules: dnd-5e
parameters:
  level: { default: 5, min: 1, max: 20 }
across:
  level: [1, 5, 11]
characters:
  ana: { level: level, hit_die: 10, con_mod: 2, hp: 1, hit_dice: floor(level / 2) }
give_up_after: 90 days
play: |
  if exists(in_haven) then set in_haven to true
  repeat until ana.hp.missing == 0 or ana.dead
    if ana.hit_dice > 0 then try short_rest(ana)
    wait until can long_rest(ana) or ana.hp.missing == 0
    if ana.hp.missing > 0 then try long_rest(ana)
  end
measure:
  time: { title: Time to full hit points, is: elapsed }
