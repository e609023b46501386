name: {en: Rapier and dagger, pl: Rapier i lewak}
question:
  en: What does a second weapon add?
  pl: Co daje druga broń?
odds: hit parry
fighters:
  - {id: duellist, creature: duellist}
  - {id: bravo, creature: bravo}
settings: {initiative: off, criticals: sudden-death}
script:
  - {id: blow, by: duellist, do: attack, target: bravo, hand: both, otherwise: {do: attack, target: bravo}}
inputs: [blow.hand]
dice: [61, 92, 2, 10]
shows: [WH-17, wfrp.result.hit]
compare: {dice: [61]}
