name: {en: She will not be told, pl: Nie będzie jej nikt mówił}
question:
  en: Must a player's character give in?
  pl: Czy postać gracza musi ustąpić?
description: {en: "The adventurer's flaw is curiosity.", pl: Wadą awanturniczki jest ciekawość.}
odds: stubborn
fighters:
  - {id: envoy, creature: envoy}
  - {id: hero, creature: adventurer}
script:
  - id: speech
    by: envoy
    do: social
    target: hero
    words: {en: Put the sword away and come with me., pl: Schowaj miecz i chodź ze mną.}
  - {by: hero, do: social, target: envoy}
reactions:
  - {by: hero, do: stubborn}
inputs: [speech.flaw, speech.aim, hero.player]
shows: [cw.stubborn.refuses]
seed: 132
