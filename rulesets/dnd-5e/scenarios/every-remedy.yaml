scenario: Every spell and feature
about: >
  A healer with every spell and feature here tries each on one patient, who has room for it all. The patient has
  the Durable feat. A day later, the healer rests.
rules: dnd-5e
parameters:
  level: { default: 5, min: 1, max: 20 }
across:
  level: [1, 5, 11]
characters:
  ana: { level: level, con_mod: 2, max_hp: 500, hp: 0, durable: true }
  doc:
    level: level
    caster_level: level
    paladin_level: 1
    spell_mod: 3
    disciple_of_life: true
    healer_feat: true
    kit: 10
play: |
  try spare_the_dying(doc, ana)
  try give_potion(doc, ana)
  try tend_wounds(doc, ana)
  if exists(speedy_recovery) then try speedy_recovery(ana)
  try cure_wounds(doc, ana)
  try goodberry(doc)
  try give_berry(doc, ana)
  try prayer_of_healing(doc, [ana])
  try mass_healing_word(doc, [ana])
  wait 1 round
  try lay_on_hands(doc, ana)
  try mass_cure_wounds(doc, [ana])
  try grant_temp_hp(ana, level)
  wait 1 day
  if exists(in_haven) then set in_haven to true
  try long_rest(doc)
measure:
  healed: { title: Hit points given, is: ana.hp + ana.temp_hp }
  slots: { title: Spell slots after a long rest, is: "sum(slots_left(doc, n) for n in 1..9)" }
  kit: { title: Uses of the kit left, is: doc.kit }
