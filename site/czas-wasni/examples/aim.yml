name: {en: A patient shot, pl: Cierpliwy strzał}
question:
  en: Does patient aim get the arrow home?
  pl: Czy cierpliwe celowanie się opłaci?
description:
  en: "The archer aims for one more turn, then looses."
  pl: "Łucznik mierzy jeszcze jedną turę, po czym strzela."
odds: hit
fighters:
  - {id: archer, creature: archer, state: {aim: 2}}
  - {id: orc, creature: orc}
script:
  - {by: archer, do: aim, target: orc}
  - id: attack
    by: archer
    do: shoot
    target: orc
inputs: [{path: archer.state.aim, max: 4}]
shows: [CR-11, CW-25]
seed: 80
lead: defence
