name: {en: The monk means no harm, pl: Mnich nie chce krzywdy}
question:
  en: Can bare hands put an armed man down?
  pl: Czy gołymi rękami da się powalić uzbrojonego?
fighters:
  - {id: monk, creature: monk}
  - {id: ruffian, creature: ruffian}
settings: {initiative: off, criticals: sudden-death}
script:
  - {id: blow, by: monk, do: attack, target: ruffian, aim: stun}
inputs: [blow.aim, blow.trick, ruffian.stats.WP]
dice: [27, 91, 2, 64]
shows: [WH-21, wfrp.told.unconscious]
compare: {dice: [27]}
lead: will
odds: unconscious harm
