name: {en: Up and at him, pl: Z ziemi do ataku}
question:
  en: Can he get up and strike in one turn?
  pl: Czy zdąży wstać i uderzyć w jednej turze?
odds: hit
fighters:
  - {id: bravo, creature: bravo, state: {prone: true}}
  - {id: ruffian, creature: ruffian}
settings: {initiative: off, criticals: sudden-death}
script:
  - {by: bravo, do: stand}
  - {by: bravo, do: attack, target: ruffian}
inputs: [{path: bravo.stats.A, max: 4}]
dice: [27, 11]
shows: [WH-1, wfrp.result.parry]
compare: {dice: [27, 3]}
