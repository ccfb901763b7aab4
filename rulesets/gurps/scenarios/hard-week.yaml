scenario: A week on the road
about: A wound each day, bandaged after two minutes and then given First Aid. On the fourth day there is no rest.
rules: gurps
across:
  tech_level: [3, 6, 8]
characters:
  ana: { ht: 11, max_hp: 12 }
  doc: { first_aid: 12 }
play: |
  # Counted apart from the calendar, since longer care would pass some days by.
  let leg = 0
  repeat 7 times
    raise leg by 1
    set resting to leg != 4
    if not ana.dead then damage(ana, 1d6 + 1)
    wait 2 minutes
    try bandage(doc, ana)
    try first_aid(doc, ana)
    wait until next day
  end
measure:
  died: { title: Death, is: ana.dead }
  hp_missing: { title: HP missing at the end, is: ana.hp.missing }
