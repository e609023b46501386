name: {en: The toll gate, pl: Rogatka}
story: true
fighters:
  - {id: jagna, creature: adventurer, name: Jagna, side: {en: Travellers, pl: Podróżni}, tactic: sensible}
  - {id: envoy, creature: envoy, name: Ludmiła, side: {en: Travellers, pl: Podróżni}, tactic: sensible}
  - {id: chief, creature: bandit-chief, name: Sęp, side: {en: Bandits, pl: Zbójcy}, tactic: sensible}
  - {id: lad, creature: bandit, name: Młody, side: {en: Bandits, pl: Zbójcy}, tactic: sensible}
script:
  - by: jagna
    do: social
    target: chief
    aim: discredit
    appeal: emotion
    words:
      en: "So this is the terror of the highway? I took you for the goatherd."
      pl: "To ma być postrach gościńca? Wzięłam cię za pastucha od kóz."
  - by: chief
    do: social
    target: jagna
    aim: surrender
    modifiers: [20]
    words:
      en: I have ten bows in those trees. Put the sword down.
      pl: Mam w tych krzakach dziesięć łuków. Odłóż miecz.
  - by: envoy
    do: social
    target: lad
    aim: surrender
    modifiers: [20, -20]
    words:
      en: The duke pardons whoever walks away today. Only today.
      pl: "Książę ułaskawi każdego, kto dziś odejdzie. Tylko dziś."
  - {by: jagna, do: full-defence}
  - by: chief
    do: social
    target: envoy
    aim: rebut
    raises: 1
    words:
      en: The last man he pardoned is still hanging at the crossroads.
      pl: Ostatni ułaskawiony do dziś wisi na rozstajach.
    otherwise: {do: attack, target: jagna}
  - {by: envoy, do: full-defence}
  - {play: fight}
odds: false
dice: [18, 49, 27, 94, 31, 39, 22, 83]
seed: 3
