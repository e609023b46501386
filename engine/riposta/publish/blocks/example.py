"""`{{ example NAME }}`: a live example, with its printed result as text for a page without scripts."""

from html import escape
from pathlib import Path

from riposta.core.events import Json
from riposta.publish.blocks import element
from riposta.publish.build import Page
from riposta.publish.examples import printed


def render(page: Page, name: str) -> str:
    section, _, stem = name.rpartition("/")
    section = section or page.section
    data = printed(example_file(page.build.source, section, stem), section, page.lang)
    example = data["example"]
    for picture in example.get("picture", ()):
        if not (page.build.source / f"assets/js/pictures/{picture}.js").is_file():
            raise ValueError(f"there is no assets/js/pictures/{picture}.js")
    layout = "story" if example.get("story") else "compared" if example["compare"] else "single"
    return element("example", data, _as_text(data), data_example=stem, data_state="ready", data_layout=layout)


def example_file(source: Path, section: str, name: str) -> Path:
    return source / section / "examples" / f"{name}.yml"


def _as_text(data: Json) -> str:
    example, run = data["example"], data["result"]["run"]
    texts = [*(line["text"] for line in run["lines"]), run["end"]]
    lines = "".join(f"<li>{escape(text)}</li>" for text in texts if text)
    return (
        f'<div class="card"><p class="example-name">{escape(example["name"])}</p>'
        f'<p class="hint">{escape(example.get("description", ""))}</p>'
        f'<ol class="plain told" data-pagefind-ignore>{lines}</ol></div>'
    )
