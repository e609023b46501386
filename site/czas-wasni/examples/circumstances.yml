name: {en: Open the gate, pl: Otwórz bramę}
question:
  en: Will the guard believe it?
  pl: Czy strażnik w to uwierzy?
odds: swayed
fighters:
  - {id: hero, creature: adventurer}
  - {id: guard, creature: guard}
script:
  - id: speech
    by: hero
    do: social
    target: guard
    modifiers: [20, -10]
    words:
      en: "The captain is expecting me, and he hates to wait."
      pl: "Kapitan mnie oczekuje, a bardzo nie lubi czekać."
inputs: [speech.modifiers]
shows: [cw.social.lands.action]
seed: 100
