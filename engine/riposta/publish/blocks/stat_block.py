"""A stat block's markup, for a page read without scripts. `creatures/stat-block.js` draws the same."""

from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

from riposta.locales import translate
from riposta.presentation.views import Face, FigureView, LimbView, SheetView
from riposta.publish.build import Page

Row = tuple[str, str, str]
"""A name for styling, a heading, and HTML."""


def creature_block(page: Page, sheet: SheetView, anchor: str) -> str:
    career = f'<p class="stat-career">{escape(sheet["career"])}</p>' if sheet["career"] else ""
    title = f"<div>{name(sheet['name'], anchor)}{career}</div>"
    head = f'<div class="stat-head">{_face(page, sheet["face"])}{title}</div>'
    return f"{head}{about(sheet['description'])}{_creature(page, sheet)}"


def name(text: str, anchor: str) -> str:
    return f'<h3 class="stat-name" id="{anchor}">{escape(text)}</h3>'


def about(description: str) -> str:
    return f'<p class="stat-about">{escape(description)}</p>' if description else ""


def unsearched(html: str) -> str:
    return f'<div class="stat-figures" data-search-exclude>{html}</div>'


def rows(parts: Iterable[Row], style: str = "stat-parts") -> str:
    listed = "".join(
        f'<div data-part="{n}"><dt>{escape(h)}</dt><dd>{html}</dd></div>' for n, h, html in parts if html
    )
    return listed and f'<dl class="{style}">{listed}</dl>'


def figures(page: Page, listed: Iterable[Mapping[str, Any]]) -> str:
    spans = []
    for figure in listed:
        value = f" <b>{escape(figure['text'])}</b>" if figure["text"] else ""
        label = _cited(page, figure["rule"], figure["label"])
        spans.append(f'<span data-figure="{figure["key"]}"{_changed(figure)}>{label}{value}</span>')
    return "".join(spans)


def authors(page: Page, usual: list[FigureView]) -> str:
    listed = f"<div>{_say(page, 'authors.all')} {figures(page, usual)}</div>"
    summary = f"<summary><span>{_say(page, 'authors')}</span></summary>"
    return f'<details class="fold stat-authors">{summary}{listed}</details>' if usual else ""


def _changed(figure: Mapping[str, Any]) -> str:
    return f' data-changed="" title="{escape(figure["changed"])}"' if "changed" in figure else ""


def _face(page: Page, face: Face) -> str:
    ground, emblem, ring = (
        page.href(f"assets/emblems/{name}.svg") for name in ("layers/ground", face["emblem"], "layers/ring")
    )
    layers = (ground, escape(face["picture"]), ring) if "picture" in face else (emblem,)
    image = "".join(f'<img loading="lazy" src="{layer}" alt="" draggable="false">' for layer in layers)
    return f'<span class="face" style="--squares: {face["squares"]:g}">{image}</span>'


def _creature(page: Page, sheet: SheetView) -> str:
    label = _say(page, f"wounds.{sheet['ruleset']}")
    wounds = f'<p class="stat-wounds">{label} <b>{sheet["wounds"]}</b></p>'
    stats = "".join(f"<div><dt>{escape(s['label'])}</dt><dd>{s['text']}</dd></div>" for s in sheet["stats"])
    listed = {
        "derived": sheet["derived"],
        "attacks": sheet["attacks"],
        "protection": sheet["worn"],
        "traits": sheet["traits"],
        "effects": sheet["effects"],
    }
    parts = [(part, _say(page, f"part.{part}"), figures(page, held)) for part, held in listed.items()]
    texts = {
        "other_skills": ", ".join(sheet["other_skills"]),
        "trappings": ", ".join(sheet["trappings"]),
        "notes": sheet["notes"],
    }
    extras = rows(((n, _say(page, f"part.{n}"), escape(text)) for n, text in texts.items()), "stat-extras")
    armour = _armour(page, sheet["body"]) if sheet["body"] else ""
    usual = authors(page, sheet.get("authors", []))
    return unsearched(f'{wounds}<dl class="stat-row">{stats}</dl>{armour}{rows(parts)}{usual}{extras}')


def _armour(page: Page, limbs: list[LimbView]) -> str:
    label = escape(", ".join(f"{limb['figure']['label']} {limb['figure']['text']}" for limb in limbs))
    frame = f'class="body-figure" viewBox="10 0 140 217" role="img" aria-label="{label}"'
    right, left = (f'<span aria-hidden="true">{_say(page, f"body.{s}")}</span>' for s in ("right", "left"))
    caption = _cited(page, limbs[0]["figure"]["rule"], _say(page, "part.protection"))
    picture = f"<svg {frame}>{''.join(map(_limb, limbs))}</svg>"
    return f'<div class="stat-armour">{picture}<div>{right}{caption}{left}</div></div>'


def _limb(limb: LimbView) -> str:
    figure = limb["figure"]
    title = ": ".join(filter(None, [figure["label"], figure.get("changed")]))
    changed = ' data-changed=""' * ("changed" in figure)
    return (
        f'<g data-figure="{figure["key"]}"{changed} style="--weight: {limb["weight"]:g}">'
        f'<title>{escape(title)}</title><path d="{limb["outline"]}"></path>'
        f'<text x="{limb["x"]}" y="{limb["y"]}">{escape(figure["text"])}</text></g>'
    )


def _cited(page: Page, rule_id: str, text: str) -> str:
    rule = page.rules.get(rule_id)
    return f'<a href="{page.href(rule.page)}#{rule.anchor}">{escape(text)}</a>' if rule else escape(text)


def _say(page: Page, key: str) -> str:
    return translate(f"library.{key}", page.lang)
