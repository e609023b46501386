name: {en: Back to the wall, pl: Plecami do ściany}
question:
  en: Can one man defend against a crowd?
  pl: Czy jeden obroni się przed kilkoma?
odds: hit
fighters:
  - {id: docker, creature: docker, count: 3}
  - {id: watchman, creature: watchman}
settings: {initiative: off, criticals: sudden-death}
script:
  - {by: docker, do: attack, target: watchman}
inputs: [{path: docker.count, max: 6}, watchman.stats.WS]
dice: [22, 37, 1]
shows: [WH-10, wfrp.result.hit]
compare: {dice: [22, 1]}
