scenario: Four with forty minutes
rules: pathfinder-2e
characters:
  ana: { max_hp: 38, hp: 6 }
  bo: { max_hp: 30, hp: 4 }
  cy: { max_hp: 44, hp: 30 }
  doc: { max_hp: 32, hp: 20, rank: expert, medicine: 8, continual_recovery: true }
play: |
  repeat 4 times
    choose
      for c in everyone
        treat_wounds(doc, c, tier = trained)
        treat_wounds(doc, c, tier = expert)
      end
      wait 10 minutes
    end
  end
measure:
  missing: sum(c.hp.missing for c in everyone)
goal: least missing
