scenario: A week on the road
about: A fighter alone has three encounters a day, with a short rest after each. One short rest a day is ambushed.
rules: dnd-4e
parameters:
  level: { default: 5, min: 1, max: 30 }
across:
  level: [1, 11, 21]
starts: "12:00"
characters:
  ana: { level: level, con_mod: 2, class_surges: 9, max_hp: 23 + 6 * level }
give_up_after: 90 days
play: |
  let hurt_mornings = 0
  repeat 7 times
    let fights = 0
    repeat 3 times
      raise fights by 1
      if not ana.dead then damage(ana, (3 + level) * 1d4)
      together
        try short_rest(ana)
        if fights == 2 then after 2 minutes do damage(ana, level)
      end
    end
    wait until "22:00"
    try extended_rest(ana)
    if ana.hp.missing + ana.surges.missing > 0 or ana.dead then raise hurt_mornings by 1
    wait until "12:00"
  end
measure:
  died: { title: Death, is: ana.dead }
  hurt_mornings: { title: Mornings on which she is not fresh, is: hurt_mornings }
  time: { title: Time on the road, is: elapsed }
