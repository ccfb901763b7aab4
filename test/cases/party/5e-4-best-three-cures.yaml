scenario: Four, three fights, and three cures
rules: dnd-5e
characters:
  ana: { level: 3, hit_die: 10, con_mod: 2 }
  bo: { level: 3, hit_die: 6, con_mod: 1 }
  cy: { level: 3, hit_die: 8, con_mod: 0 }
  dee: { level: 2, hit_die: 8, con_mod: 2 }
play: |
  let cures = 3
  repeat 3 times
    for c in everyone
      if c.hp > 0 then damage(c, 1d10)
    end
    choose
      for c in everyone
        option cure if cures > 0 and c.hp > 0 then
          lower cures by 1
          heal(c, 1d8 + 3)
        end
      end
      wait 0 seconds
    end
  end
  for c in everyone
    if c.hp > 0 then damage(c, 1d10)
  end
measure:
  down: count(c.hp == 0 for c in everyone)
goal: least down
