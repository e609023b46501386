name: {en: The ogre and the goblin, pl: Ogr i goblin}
question:
  en: Who is easier to hit, the ogre or the goblin?
  pl: Kogo łatwiej trafić, ogra czy goblina?
odds: hit
fighters:
  - {id: goblin, creature: goblin}
  - {id: ogre, creature: ogre, with: {fearsome: false}}
script:
  - {by: goblin, do: attack, target: ogre}
  - {by: ogre, do: attack, target: goblin}
inputs: [ogre.size, goblin.size]
shows: [cw.harm.wounds, cw.attack.defended]
seed: 188
