# Build with `riposta build`, not `mkdocs build`: it expands the pages' blocks, reads the contents
# from site/nav.yml, adds the engine, and fails on any warning.
site_name: Riposta
docs_dir: site
site_dir: dist

theme:
  name: material
  custom_dir: site/theme
  font: false
  favicon: assets/logo.svg

plugins:
  i18n:
    docs_structure: suffix
    reconfigure_search: false
    languages:
      - {locale: en, name: English, default: true}
      - {locale: pl, name: Polski}

validation:
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - abbr
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - tables
  - toc: {toc_depth: 2}
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
