name: {en: A barred door, pl: Zaryglowane drzwi}
question:
  en: Does the door give?
  pl: Czy drzwi puszczą?
odds: success
fighters:
  - {id: guard, creature: guard}
script:
  - id: try
    by: guard
    do: improvise
    stat: strength
    modifier: -10
    words: {en: a shoulder against the door, pl: barkiem w drzwi}
inputs: [guard.stats.strength, {path: try.modifier, step: 10}]
shows: [core.improvise.works]
seed: 198
