scenario: Four dying, and First Aid
rules: pathfinder-2e
characters:
  ana: { hp: 0, dying: 1 }
  bo: { hp: 0, dying: 2 }
  cy: { hp: 0, dying: 2, toughness: true }
  dee: { hp: 0, dying: 3, diehard: true }
  doc: { rank: trained, medicine: 7 }
play: |
  repeat while any(c.dying for c in everyone)
    choose
      for c in everyone first_aid(doc, c)
      wait 1 round
    end
  end
measure:
  deaths: count(c.dead for c in everyone)
goal: least deaths
