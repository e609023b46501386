name: {en: Shouldering a door, pl: Barkiem w drzwi}
question:
  en: Does the door give?
  pl: Czy drzwi puszczą?
odds: success
fighters:
  - {id: docker, creature: docker}
settings: {initiative: off, criticals: sudden-death}
script:
  - {id: shove, by: docker, do: improvise, words: {en: force the door, pl: wyważyć drzwi}, stat: S}
inputs: [docker.stats.S, shove.stat, {path: shove.modifier, step: 10}]
compare: false
dice: [35]
