name: {en: From the top of the stairs, pl: Ze szczytu schodów}
question:
  en: How much does higher ground help?
  pl: Ile daje przewaga wysokości?
odds: hit
fighters:
  - {id: watchman, creature: watchman}
  - {id: ruffian, creature: ruffian}
settings: {initiative: off, criticals: sudden-death}
script:
  - {id: blow, by: watchman, do: attack, target: ruffian, circumstances: [higher-ground]}
inputs: [blow.circumstances]
dice: [46, 71, 2, 18]
shows: [wfrp.part.higher-ground, wfrp.result.hit]
compare: {dice: [46, 2]}
