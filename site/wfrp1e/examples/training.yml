name: {en: An untrained arm, pl: Niewprawna ręka}
question:
  en: Can an untrained man hit the head?
  pl: Czy niewyszkolony zdoła trafić w głowę?
odds: hit
fighters:
  - {id: watchman, creature: watchman, with: {skills: {weapon_training: []}}}
  - {id: ruffian, creature: ruffian}
settings: {initiative: off, criticals: sudden-death}
script:
  - {id: blow, by: watchman, do: attack, target: ruffian, location: head, otherwise: {do: attack, target: ruffian}}
inputs: [blow.location, watchman.skills.weapon_training]
dice: [26, 14, 60, 2]
shows: [wfrp.part.aiming, wfrp.result.counter]
compare: {dice: [26, 3]}
