"""A stat block for Improved Initiative, in the shape of its own backup file."""

import json
import re
import zlib

from riposta.core.events import Json
from riposta.formats.tabletops import escaping
from riposta.formats.tabletops.stat_block import Section, field_title, phrase, stat_block
from riposta.formats.tokens import token_url
from riposta.presentation.views import FigureView

VERSION = "3.11.8"
_EMPTY_LISTS = (
    *("Speed", "DamageVulnerabilities", "DamageResistances", "DamageImmunities", "ConditionImmunities"),
    *("Saves", "Skills", "Senses", "Languages", "BonusActions", "Reactions", "LegendaryActions"),
    "MythicActions",
)


def export(creature: Json, lang: str, settings: Json | None = None) -> Json:
    block = stat_block(creature, lang, settings)
    attacks = [figure for section in block.sections if section.key == "attacks" for figure in section.figures]
    traits = [_trait(section) for section in block.sections if section.key != "attacks"]
    if notes := escaping.markdown_prose(block.notes):
        traits.append({"Name": field_title("notes", lang), "Content": notes})
    # An import replaces the entry of the same id, so two creatures of one name need different ones.
    checksum = zlib.crc32(json.dumps(creature, sort_keys=True).encode())
    return {
        "Id": f"{escaping.short_name(block.name)}-{checksum:08x}",
        # The tracker's event log shows names as HTML.
        "Name": escaping.label(block.name),
        "Path": "Riposta",
        "Source": "Riposta",
        "Type": escaping.label(block.subtitle),
        "Version": VERSION,
        "HP": {"Value": block.wounds, "Notes": ""},
        "AC": {"Value": 0, "Notes": ""},
        # A score of 10 adds nothing to initiative.
        "Abilities": dict.fromkeys(("Str", "Dex", "Con", "Int", "Wis", "Cha"), 10),
        "InitiativeModifier": block.initiative,
        "InitiativeAdvantage": False,
        "Challenge": "",
        "Traits": traits,
        "Actions": [_action(figure) for figure in attacks],
        "Description": escaping.markdown_prose(block.description),
        "Player": "player" if creature.get("player") else "",
        "ImageURL": creature.get("picture") or token_url(creature) or "",
        **{name: [] for name in _EMPTY_LISTS},
    }


def together(blocks: list[Json]) -> Json:
    ids = escaping.distinct([block["Id"] for block in blocks])
    return {f"Creatures.{own}": {**block, "Id": own} for own, block in zip(ids, blocks, strict=True)}


def _rollable(text: str) -> str:
    """The tracker takes only a hyphen for the minus in dice."""
    return re.sub(r"(?<=[dk])([0-9]+)−", r"\1-", text)


def _trait(section: Section) -> Json:
    figures = "; ".join(map(phrase, section.figures))
    return {"Name": section.title, "Content": escaping.markdown(_rollable(figures))}


def _action(figure: FigureView) -> Json:
    """The tracker makes a button of dice that are written with a d."""
    text, roll = _rollable(figure["text"]), figure["roll"]
    content = f"{text} ({roll})" if roll and roll not in text else text
    return {"Name": escaping.label(figure["label"]), "Content": escaping.markdown(content)}
