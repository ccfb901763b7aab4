scenario: A hard day
about: >
  Three fights, with Medicine and a Short Rest after each. Cy has an Odd power for Bo's poison and for Ana's wounds,
  and the medic refills the kit when it is spent. The last fight leaves the party with danger at hand.
extends: axiom/party
across:
  strength: [2, 3, 5]
characters:
  bo: { poisoned: true }
  cy: { odd_talent: strength - 1 }
play: |
  let abilities = 0
  let fights = 0
  repeat 3 times
    raise fights by 1
    set place to combat
    for c in everyone do damage(c, if c == ana then 3d6 else 1d10)
    if can use_short_rest_ability(ana) then
      use_short_rest_ability(ana)
      raise abilities by 1
    end
    if fights > 1 then for c in [ana, bo] do try odd_heal(cy, c)
    set place to (if fights == 3 then threatened else ordinary)
    try odd_cure(cy, bo, poisoned)
    base
    if doc.kit == 0 then try refill_kit(doc)
  end
measure:
  health_missing: { title: Health missing at the end }
  down: { title: Characters at 0 Health, is: count(c.health == 0 for c in everyone) }
  poisoned: { title: Still poisoned, is: bo.poisoned }
  abilities: { title: Abilities used, is: abilities }
  time: { title: Time spent healing, is: elapsed }
