scenario: A hard day
about: Three fights. In each the healer patches up the fighter if she is low, and after each everyone draws on their reserves.
extends: reserve-points/party
across:
  level: [1, 5, 11]
give_up_after: 7 days
play: |
  repeat 3 times
    set in_combat to true
    for c in everyone where not c.dead do damage(c, floor((level + 1) * (if c == ana then 1d10 else 1d4) / 2))
    if 4 * ana.hp < ana.hp.max then try temporary_treatment(doc, ana)
    set in_combat to false
    wait until not any(c.dying for c in everyone)
    try use_reserves(everyone)
    if exists(shake_it_off) then repeat 2 times try shake_it_off([c for c in everyone where c.hp.missing > 0])
    try treat_wounds(doc, cy)
  end
measure:
  deaths: { title: Deaths }
  hp_missing: { title: Hit points missing at the end }
  reserve: { title: Reserve left, is: sum(c.reserve for c in everyone) }
  kit: { title: Uses of the kit left, is: doc.kit }
  time: { title: Time spent healing, is: elapsed }
