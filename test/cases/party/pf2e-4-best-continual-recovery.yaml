scenario: Four until full, with Continual Recovery
rules: pathfinder-2e
characters:
  ana: { max_hp: 58, hp: 36 }
  bo: { max_hp: 50, hp: 34 }
  cy: { max_hp: 44, hp: 34 }
  doc: { max_hp: 52, hp: 44, rank: expert, medicine: 10, continual_recovery: true }
play: |
  repeat until all(c.hp.missing == 0 for c in everyone)
    choose
      for c in everyone
        treat_wounds(doc, c, tier = trained)
        treat_wounds(doc, c, tier = expert)
      end
    end
  end
measure:
  time: elapsed
goal: least time
