name: {en: Sword against mail, pl: Miecz kontra kolczuga}
fighters:
  - {id: mercenary, creature: guard, with: {name: {en: Deserter, pl: Dezerter}}}
  - {id: guard, creature: guard}
script:
  - {by: mercenary, do: attack, target: guard}
inputs: [mercenary.weapons.0.damage, mercenary.stats.strength, guard.armour.0.points]
shows: [cw.harm.wounds]
seed: 86
