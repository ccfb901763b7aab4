scenario: A week on the road
about: >
  A fighter with Toughness has a fight each day, one heal spell if she falls, one Treat Wounds at DC 15 from a friend
  who is only trained, and a night's rest.
rules: pathfinder-2e
parameters:
  level: { default: 5, min: 1, max: 20 }
across:
  level: [1, 7, 15]
starts: "12:00"
characters:
  ana: { level: level, con_mod: 2, max_hp: 8 + 13 * level, toughness: true }
  doc: { level: level, rank: trained, wis_mod: 2, heals_per_day: 1 }
give_up_after: 90 days
play: |
  let hurt_mornings = 0
  repeat 7 times
    if not ana.dead then damage(ana, 1d8 + level * 1d8)
    if ana.dying then try cast_heal(doc, ana)
    wait until not ana.dying
    try treat_wounds(doc, ana)
    wait until "22:00"
    try night_rest(everyone)
    if ana.hp.missing > 0 or ana.dead then raise hurt_mornings by 1
    wait until "12:00"
  end
measure:
  died: { title: Death, is: ana.dead }
  hurt_mornings: { title: Mornings hurt or dead, is: hurt_mornings }
  hp_missing: { title: Hit Points missing at the end, is: ana.hp.missing }
