"""`{{ export-sample guard markdown }}`: a library creature's export, as code."""

from riposta import library
from riposta.formats.exporting import export
from riposta.publish.build import Page


def render(page: Page, name: str, target: str) -> str:
    file = export([library.load(name, page.lang)], target, page.lang).files[0]
    return f"```{file.name.rpartition('.')[2]}\n{file.text}```"
