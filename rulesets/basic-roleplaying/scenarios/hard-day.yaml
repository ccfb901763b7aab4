scenario: A hard day
about: Four blows, each given First Aid at once. One that brings her to 0 kills unless First Aid lifts her above it.
rules: basic-roleplaying
parameters:
  skill: { title: First Aid skill, default: 60 }
across:
  skill: [30, 60, 90]
characters:
  ana: { max_hp: 14 }
  doc: { first_aid: skill }
play: |
  repeat 4 times
    if not ana.dead then damage(ana, 1d6 + 1)
    try first_aid(doc, ana)
    wait 1 hour
  end
measure:
  died: { title: Death, is: ana.dead }
  hp: { title: Hit points at the end, is: ana.hp, given: not ana.dead }
