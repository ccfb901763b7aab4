scenario: The most from two treatments
extends: call-of-cthulhu/best-play
across:
  doc.luck: [0, 5, 40]
characters:
  doc: { luck: 5 }
play: |
  damage(ana, 5)
  try first_aid(doc, ana)
  try medicine(doc, ana)
measure:
  hp: { title: Hit points after treatment }
