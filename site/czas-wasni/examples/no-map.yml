name: {en: Just say where you stand, pl: "Po prostu powiedz, gdzie stoisz"}
question:
  en: Does a long shot from the side hit?
  pl: Czy daleki strzał z boku trafi?
odds: hit
fighters:
  - {id: archer, creature: archer, side: {en: Watch, pl: Straż}}
  - {id: guard, creature: guard, side: {en: Watch, pl: Straż}}
  - {id: orc, creature: orc}
script:
  - {id: shot, by: archer, do: shoot, target: orc, range: long, side: flank}
inputs: [shot.range, shot.side, shot.beside]
shows: [CW-25]
seed: 184
