name: {en: Two voices in one ear, pl: Dwa głosy w jednym uchu}
question:
  en: Can the envoy undo the bribe?
  pl: Czy posłanka zbije argument herszta?
odds: rebutted
fighters:
  - {id: chief, creature: bandit-chief}
  - {id: guard, creature: guard, side: {en: Travellers, pl: Podróżni}}
  - {id: envoy, creature: envoy, side: {en: Travellers, pl: Podróżni}}
script:
  - id: bribe
    by: chief
    do: social
    target: guard
    words:
      en: "Look the other way, and a tenth of it is yours."
      pl: "Popatrz w inną stronę, a dziesiąta część jest twoja."
  - id: answer
    by: envoy
    do: social
    target: chief
    aim: rebut
    raises: 1
    words:
      en: Ask him what became of his last partner.
      pl: "Spytaj go, jak skończył jego poprzedni wspólnik."
    otherwise:
      because: cw.refusal.nothing-to-rebut
      say: {en: The envoy has nothing to rebut., pl: Posłanka nie ma czego zbijać.}
inputs:
  - {path: bribe.raises, label: {en: "Chief: raises", pl: "Herszt: podbicia"}}
  - {path: answer.raises, label: {en: "Envoy: raises", pl: "Posłanka: podbicia"}}
shows: [cw.social.undone]
seed: 49
lead: social 2
