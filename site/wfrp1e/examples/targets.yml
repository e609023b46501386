name: {en: A man on the ground, pl: Przeciwnik na ziemi}
question:
  en: Can a man on the ground defend himself?
  pl: Czy leżący może się bronić?
odds: parry
fighters:
  - {id: ruffian, creature: ruffian}
  - {id: watchman, creature: watchman, state: {prone: true}, with: {stats: {I: 30}}}
settings: {initiative: off, criticals: sudden-death}
script:
  - {by: ruffian, do: attack, target: watchman}
inputs:
  - path: watchman.state
    label: {en: The watchman is, pl: Strażnik}
    options:
      - {label: {en: prone, pl: leży}, value: {prone: true}}
      - {label: {en: tied up, pl: jest związany}, value: {conditions: [bound]}}
      - {label: {en: asleep, pl: śpi}, value: {conditions: [motionless]}}
      - {label: {en: on his feet, pl: stoi}, value: {prone: false}}
dice: [44, 31]
shows: [WH-23, wfrp.result.parry]
compare: {dice: [60, 3]}
