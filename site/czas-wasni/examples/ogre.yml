name: {en: The knight and the ogre, pl: Rycerz i ogr}
story: true
map:
  width: 44
  height: 16
  areas:
    - {terrain: very-difficult, name: {en: River, pl: Rzeka}, x: 38, y: 0, width: 4, height: 16}
    - {terrain: difficult, name: {en: Ford, pl: Bród}, x: 38, y: 5, width: 4, height: 6}
fighters:
  - id: knight
    creature: mounted-knight
    name: Dobiesław
    at: {x: 20, y: 8}
    with: {player: true, mount: {name: Kasztan}, weapons: [{name: {en: Sword, pl: Miecz}, damage: 4d6}]}
  - {id: ogre, creature: ogre, at: {x: 36, y: 8}}
odds: false
seed: 150
