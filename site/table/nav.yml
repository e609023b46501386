title: {en: At the table, pl: Przy stole}
pages:
  - "*.md"
