scenario: Five and one physician
rules: gurps
characters:
  ana: { ht: 11, max_hp: 12, hp: 5 }
  bo: { ht: 9, max_hp: 10, hp: 6 }
  cy: { ht: 13, max_hp: 14, hp: 6 }
  dee: { ht: 10, max_hp: 11, hp: 8 }
  doc: { physician: 12 }
play: |
  repeat until all(c.hp.missing == 0 for c in everyone)
    choose
      for c in everyone medical_care(doc, c)
    end
  end
measure:
  time: elapsed
goal: least time
