scenario: A hard day
about: >
  Three fights of three rounds. The cleric gets the fallen up with Healing Word after one death save, and the
  fighter has two potions. Everyone takes a short rest after each fight.
extends: dnd-5e/party
across:
  level: [1, 5, 11]
give_up_after: 7 days
play: |
  let potions = 2
  let falls = 0
  let turns_lost = 0
  repeat 3 times
    repeat 3 times
      for c in everyone where is_up(c) and 1d6 <= (if c == ana then 4 else 2)
        damage(c, 1d4 + floor(level * 1d10 / 2))
        if c.hp == 0 then raise falls by 1
      end
      let began = elapsed
      if potions > 0 and 3 * ana.hp < ana.hp.max and can drink_potion(ana) then
        drink_potion(ana, if level >= 11 then superior else if level >= 5 then greater else common)
        lower potions by 1
      end
      if elapsed == began then wait 1 round else raise turns_lost by 1
      for c in [ana, bo, cy] where c.dying do try healing_word(doc, c)
    end
    if exists(bind_wound) then for c in everyone do repeat 3 times try bind_wound(doc, c)
    wait until not any(c.dying for c in everyone)
    try second_wind(ana)
    try short_rest(everyone)
  end
measure:
  deaths: { title: Deaths }
  falls: { title: Falls to 0 hit points, is: falls }
  hp_missing: { title: Hit points missing at the end }
  hit_dice: { title: Hit Dice left, is: sum(c.hit_dice for c in everyone) }
  potions_drunk: { title: Potions drunk, is: 2 - potions }
  turns_lost: { title: Turns spent on potions, is: turns_lost }
  exhaustion: { title: Levels of exhaustion at the end, is: sum(c.exhaustion.level for c in everyone) }
