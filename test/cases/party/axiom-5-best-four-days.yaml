scenario: Five through four hard days
rules: axiom
characters:
  ana: { body: 4, fortitude: 2 }
  bo: { body: 2, fortitude: 1, health: 12 }
  cy: { body: 3, fortitude: 1 }
  dee: { body: 3, fortitude: 0, health: 12 }
  doc: { wit: 3, medicine: 2, kit: 3 }
play: |
  repeat 4 times
    for c in everyone damage(c, 1d6)
    choose
      for c in everyone medicine(doc, c)
      wait 10 minutes
    end
    try long_rest(everyone)
    wait until next day
  end
measure:
  missing: sum(c.health.missing for c in everyone)
goal: least missing
