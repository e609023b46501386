name: {en: "Fighting on, wounded", pl: Walka mimo ran}
question:
  en: How well does a wounded man defend?
  pl: Jak broni się ranny?
odds: defended
fighters:
  - {id: guard, creature: guard, state: {wounds: 15}}
  - {id: bandit, creature: bandit}
script:
  - {by: bandit, do: attack, target: guard}
inputs: [{path: guard.state.wounds, min: 1}, guard.stats.dexterity]
shows: [CW-25]
seed: 145
