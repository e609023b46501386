title: {en: Tabletops, pl: Wirtualne stoły}
pages:
  - index.md
  - foundry.md
  - foundry-worldbuilding.md
  - foundry-wfrp1e.md
  - roll20.md
  - improved-initiative.md
  - markdown.md
