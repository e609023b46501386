"""The block of a live example."""

from collections.abc import Iterable
from html import escape

from riposta.app.examples.gist import result_names
from riposta.core.events import Json
from riposta.locales import translate
from riposta.presentation.passages import told_texts
from riposta.publish.build import Page
from riposta.publish.examples import printed
from riposta.publish.markup import element


def example(page: Page, name: str) -> str:
    """`{{ example NAME }}`: a live example, with its printed result as text for a page without scripts."""
    section, _, stem = name.rpartition("/")
    section = section or page.section
    file = page.build.source / section / "examples" / f"{stem}.yml"
    data = printed(file, section, page.lang, page.build.settings)
    example = data["example"]
    for picture in example.get("picture", ()):
        if not (page.build.source / f"assets/js/pictures/{picture}.js").is_file():
            raise ValueError(f"there is no assets/js/pictures/{picture}.js")
    if data["odds"] and "marks" in data["odds"][0] and not data["settings"]:
        known = result_names(data["odds"][0])
        if unknown := set(str(example["odds"]).split()) - known - {"True"}:
            raise ValueError(f"odds: {sorted(unknown)} cannot happen; there are: {', '.join(sorted(known))}")
    layout = "story" if example.get("story") else "open" if example.get("open") else "folded"
    text = _as_text(data, layout == "folded", page.lang)
    return element("example", data, text, data_example=stem, data_state="ready", data_layout=layout)


def _as_text(data: Json, folded: bool, lang: str) -> str:
    example, run = data["example"], data["result"]["run"]
    name, question = example["name"], example.get("question")
    head = _part("example-kind", name if question else translate("example.live", lang))
    head += _part("example-name", question or name)
    whole = _part("example-description", example.get("description")) + _told(
        run, told_texts(run["lines"], lang)
    )
    if "lines" in (other := data["result"].get("compare", {})):
        whole += _fold(example["compare"]["label"], _told(other, told_texts(other["lines"], lang)))
    odds = _chances(data["odds"][0]["line"]) if data["odds"] else ""
    gist = _told(run, [run["lines"][n]["text"] for n in run["gist"]])
    body = gist + odds + _fold(translate("example.whole", lang), whole) if folded else whole + odds
    return f'<div class="card example example-text"><div class="example-head">{head}</div>{body}</div>'


def _chances(line: list[str]) -> str:
    """As `example/gist.js` draws them."""
    rest = "".join(f"<span> · {escape(part)}</span>" for part in line[1:])
    parts = f'<span>{escape(line[0])}</span><span class="example-rest">{rest}</span>' if line else ""
    return parts and f'<div class="example-chances">{parts}</div>'


def _told(run: Json, texts: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(text)}</li>" for text in (*texts, run["end"]) if text)
    return f'<ol class="plain told" data-search-exclude>{items}</ol>'


def _part(name: str, text: str | None) -> str:
    return f'<div class="{name}">{escape(text)}</div>' if text else ""


def _fold(label: str, html: str) -> str:
    return f'<details class="fold"><summary data-search-exclude>{escape(label)}</summary>{html}</details>'
