name: {en: Friendly fire, pl: Strzała od swoich}
question:
  en: Whom does an arrow shot into a melee hit?
  pl: Kogo trafi strzała posłana w zwarcie?
description:
  en: "Make the bandit Large or Small, and no arrow strays."
  pl: "Zmień bandytę w Dużego lub Małego, a żadna strzała nie zboczy."
map: {width: 14, height: 5}
odds: hit
fighters:
  - {id: archer, creature: archer, side: {en: Watch, pl: Straż}, at: {x: 2, y: 3}}
  - {id: guard, creature: guard, side: {en: Watch, pl: Straż}, at: {x: 11, y: 2}}
  - {id: bandit, creature: bandit, at: {x: 11, y: 3}}
script:
  - {by: archer, do: shoot, target: bandit}
inputs: [bandit.size, archer.stats.perception]
shows: [cw.shot.strays]
seed: 79
lead: stray
