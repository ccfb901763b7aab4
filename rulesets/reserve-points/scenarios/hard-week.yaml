scenario: A week on the road
about: >
  A fighter has a fight each day, then her reserve, Treat Wounds and a night's rest with a salve. She has a potion on
  the fourth night. The healer sets out with some Wis damage.
rules: reserve-points
parameters:
  level: { default: 5, min: 1, max: 20 }
across:
  level: [1, 5, 11]
starts: "12:00"
characters:
  ana: { level: level, con_mod: 2, max_hp: 4 + 8 * level }
  doc: { level: level, wis_mod: 3, heal_ranks: level + 3, kit: 10, wis_damage: 4 }
give_up_after: 90 days
play: |
  let hurt_mornings = 0
  # Counted apart from the calendar, since a longer rest would pass some days by.
  let leg = 0
  repeat 7 times
    raise leg by 1
    if not ana.dead then damage(ana, floor((level + 1) * 1d10 / 2))
    if ana.dying then try first_aid(doc, ana)
    wait until not ana.dying
    try use_reserves(ana)
    if exists(shake_it_off) then repeat 4 times try shake_it_off(ana)
    try treat_wounds(doc, ana)
    try apply_salve(doc, ana)
    if leg == 4 then try drink_potion(ana)
    wait until "22:00"
    try night_rest(ana)
    if ana.hp.missing > 0 or ana.dead then raise hurt_mornings by 1
    wait until "12:00"
  end
measure:
  died: { title: Death, is: ana.dead }
  hurt_mornings: { title: Mornings hurt or dead, is: hurt_mornings }
  hp_missing: { title: Hit points missing at the end, is: ana.hp.missing }
  reserve: { title: Reserve left, is: ana.reserve }
  kit: { title: Uses of the kit left, is: doc.kit }
