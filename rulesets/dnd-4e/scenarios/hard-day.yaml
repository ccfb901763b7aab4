scenario: A hard day
about: A fighter holds the line for four encounters, with a cleric and a paladin behind her, and a short rest after each.
rules: dnd-4e
parameters:
  level: { default: 5, min: 1, max: 30 }
across:
  level: [1, 11, 21]
characters:
  ana: { level: level, con_mod: 2, class_surges: 9, max_hp: 23 + 6 * level }
  bo: { level: level, class_surges: 10 }
  doc: { level: level }
play: |
  let falls = 0
  repeat 4 times
    repeat 3 times
      if ana.hp > 0 then
        damage(ana, 1d10 + floor(level * 1d4 / 2) + (if 1d6 == 6 then 10 + level else 2))
        if ana.hp <= 0 then raise falls by 1
      end
      if 3 * ana.hp < ana.hp.max then
        choose
          healing_word(doc, ana)
          second_wind(ana)
          lay_on_hands(bo, ana)
          wait 0 seconds
        end
      end
      wait 1 round
    end
    try short_rest([ana, doc])
  end
measure:
  died: { title: Death, is: ana.dead }
  falls: { title: Falls to 0 hit points, is: falls }
  hp_missing: { title: Hit points missing at the end, is: ana.hp.missing }
  surges: { title: Surges left, is: ana.surges + bo.surges }
  time: { title: Time taken, is: elapsed }
