name: {en: Rapier against sword, pl: Rapier przeciw mieczowi}
question:
  en: Does the fencer get past his guard?
  pl: Czy szermierz przejdzie przez jego gardę?
odds: hit
fighters:
  - {id: bravo, creature: bravo}
  - {id: watchman, creature: watchman}
settings: {initiative: off, criticals: sudden-death}
script:
  - {id: blow, by: bravo, do: attack, target: watchman, trick: 1, otherwise: {do: attack, target: watchman}}
inputs: [{path: bravo.stats.A, max: 4}, blow.trick]
dice: [64, 89, 1, 23]
shows: [WH-16, wfrp.result.hit]
compare: {dice: [64]}
