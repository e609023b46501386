title: {en: At the table, pl: Przy stole}
pages:
  - index.md
  - guide.md
  - offline.md
  - publishing.md
