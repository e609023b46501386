"""Generated pages. Each module has `pages(build, lang)`, which gives Markdown by its path in site/."""
