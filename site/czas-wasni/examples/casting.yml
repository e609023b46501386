name: {en: A fireball takes time, pl: Kula ognia wymaga czasu}
question:
  en: Does the spell survive an arrow?
  pl: Czy zaklęcie przetrwa strzałę?
odds: spell-broken
fighters:
  - {id: mage, creature: battle-mage}
  - {id: goblin, creature: goblin, state: {weapon: 2}}
script:
  - {by: mage, do: cast, spell: 2, target: goblin}
  - {by: goblin, do: shoot, target: mage, range: close}
  - {by: mage, do: cast, spell: 2, target: goblin}
  - {by: mage, do: cast, spell: 2, target: goblin}
inputs: [mage.stats.composure, mage.spell_points]
shows: [cw.spell.kept, cw.attack.hit, cw.spell.cast]
seed: 127
lead: concentration
