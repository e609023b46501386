name: {en: A stool between the legs, pl: Stołek pod nogi}
question:
  en: Does the trick bring him down?
  pl: Czy sztuczka go przewróci?
odds: success
fighters:
  - {id: brawler, creature: brawler}
  - {id: watchman, creature: watchman}
settings: {initiative: off, criticals: sudden-death}
script:
  - id: trip
    by: brawler
    do: improvise
    words: {en: kick a stool under his feet, pl: kopnąć mu stołek pod nogi}
    stat: WS
    modifier: 10
    target: watchman
    resist: I
    condition: prone
inputs: [trip.stat, {path: trip.modifier, step: 10}, trip.resist, trip.condition]
dice: [41, 62]
shows: [wfrp.told.falls]
