"""`{{ listing FILE }}`: a file of this section, shown as code."""

from riposta.publish.build import Page


def render(page: Page, name: str) -> str:
    file = page.build.source / page.section / name
    return f"```{file.suffix.removeprefix('.').replace('yml', 'yaml')}\n{file.read_text('utf-8')}```"
