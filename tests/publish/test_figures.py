"""Figures, tables and passages that follow the rules a book is built with."""

import json
import logging
import re
from functools import cache
from pathlib import Path

import pytest
from markdown import markdown

from riposta.publish.blocks import expand_blocks
from riposta.publish.build import Build, Page
from riposta.publish.markup import BookMarkup
from riposta.publish.rule_index import index_rules
from riposta.resources import resource


@cache
def rules():
    site = resource("site")
    pages = [file for file in site.glob("wfrp1e/*.md") if not file.name.endswith(".pl.md")]
    return index_rules({file.relative_to(site).as_posix(): file.read_text("utf-8") for file in pages})


def html(text, lang="en", path="page.md", **settings):
    build = Build(resource("site"), Path(), rules={lang: rules()}, settings={"wfrp1e": settings})
    expanded = expand_blocks(text, Page(build, f"wfrp1e/{path}", lang))
    return markdown(expanded, extensions=["admonition", "attr_list", "md_in_html", BookMarkup(["ruled"])])


def read(text, lang="en", **settings):
    """What a reader without scripts sees."""
    shown, depth = [], 0
    for part in re.split(r"(<[^>]*>)", html(text, lang, **settings)):
        if part.startswith("<riposta-ruled") and (depth or " hidden" in part):
            depth += 1
        elif part == "</riposta-ruled>" and depth:
            depth -= 1
        elif not depth and not part.startswith("<"):
            shown.append(part)
    return " ".join("".join(shown).split())


def test_a_figure_is_spelt_as_asked():
    text = "{{ = hard_cover }}, {{ = hard_cover plain }}, {{ = surprise_rounds signed }}"
    assert read(text + ", {{ = surprise_rounds padded }}, {{ just 20 }}") == "−20, 20, +1, 01, 20"
    assert read(text, hard_cover="-35") == "−35, 35, +1"


@pytest.mark.parametrize(
    ("value", "english", "polish"),
    [("0", "0 points", "0 punktów"), ("1", "1 point", "1 punkt"), ("2", "2 points", "2 punkty")],
)
def test_a_unit_agrees_with_its_figure(value, english, polish):
    assert read("{{ = mighty_blow plain points }}", mighty_blow=value) == english
    assert read("{{ = mighty_blow plain points }}", "pl", mighty_blow=value) == polish


def test_a_unit_may_be_given_in_any_case():
    text = "po {{ = surprise_rounds rundzie|rundach }}"
    assert [read(text, "pl", surprise_rounds=n) for n in "13"] == ["po 1 rundzie", "po 3 rundach"]


def test_a_tables_figure_is_marked_and_names_the_authors():
    assert "data-whose" not in html("{{ = hard_cover }}")
    assert 'the author has −20" data-whose="table">−35<' in html("{{ = hard_cover }}", hard_cover="-35")


def test_text_depends_on_a_setting_within_a_line_and_as_paragraphs_of_a_ruling():
    line = "{{ when shield=on }}A *b*{{ otherwise }}c{{ when armour=off }} d{{ end }}{{ end }}."
    assert read(line) == "A b."
    assert read(line, opposed="off") == "c."
    assert read(line, shield="off", armour="off") == "c d."
    ruling = """!!! ruling "WR-1 T"
    {{ when armour=on }}
    *a*

    b
    {{ otherwise }}
    - c
    {{ end }}
    d
"""
    assert (read(ruling), read(ruling, armour="off")) == ("T a b d", "T c d")
    assert "<p><riposta" not in html(ruling)
    assert "<p></riposta" not in html(ruling)


def test_only_an_item_that_is_one_branch_goes_with_it():
    assert " item" in html("- {{ when armour=on }}a {{ = hard_cover }}{{ end }}")
    assert " item" not in html("- {{ when armour=on }}a{{ otherwise }}b{{ end }}")
    assert " item" not in html("- {{ when armour=on }}a{{ end }} b {{ = hard_cover }}")


@pytest.mark.parametrize(
    "text",
    [
        "{{ = nothing }}",
        "{{ = hard_cover furlongs }}",
        "{{ when armour=maybe }}a",
        "{{ when armour=on }}a",
        "a{{ end }}",
        "{{ when armour=on }}a\n\nb{{ end }}",
        "{{ when armour=on }}\n## a\n{{ end }}",
    ],
)
def test_a_wrong_block_is_a_warning_that_names_the_page(text, caplog):
    with caplog.at_level(logging.WARNING):
        html(text)
    assert "wfrp1e/page.md" in caplog.text


def test_a_tables_book_prints_its_own_tables():
    leather = r'leather</td><td><span [^>]*data-whose="table"[^>]*>1<'
    assert re.search(leather, html("{{ table armour }}", leather_points="1"), re.I)
    assert html("{{ table armour }}", leather_points="1").count("data-whose") == 1
    halves = json.dumps([[50, "head"], [100, "body"]])
    assert re.search("01–50head.*51–00body", read("{{ table locations }}", hit_locations=halves), re.I)


def test_what_a_switch_takes_from_a_table_marks_no_other_cell():
    assert "data-whose" not in html("{{ table locations }}\n\n{{ table house-defence }}", skills="off")


@pytest.mark.parametrize(("lang", "base"), [("en", "light blow"), ("pl", "lekki")])
def test_a_rule_that_is_off_gives_way_to_the_base_games(lang, base):
    page = '## Armour {data-rule="WH-20"}\n\nOurs.\n\n## Next\n'
    assert base not in read(page, lang).lower()
    assert base in read(page, lang, armour="off").lower()


def test_a_rule_gives_way_when_a_switch_that_it_needs_is_off():
    page = '## Shields {data-rule="WH-18"}\n\nOurs.\n'
    assert "in its place" not in read(page)
    assert "in its place" in read(page, opposed="off")


def test_a_rule_of_two_switches_gives_way_once_to_either():
    page = '## Dodging {data-rule="WH-11"}\n\nOurs.\n'
    for off in (["skills"], ["opposed"], ["skills", "opposed"]):
        assert read(page, **dict.fromkeys(off, "off")).count("in its place: Dodge Blow") == 1
    assert "in its place" not in read(page)


def test_a_rule_on_the_same_page_is_not_told_again():
    page = (resource("site") / "wfrp1e/round.md").read_text("utf-8")
    text = read(re.sub(r"\{\{ example .*", "", page), path="round.md", initiative="off", actions="off")
    assert (text.count("The highest Initiative acts first."), text.count("on this page")) == (1, 2)


def test_a_tables_book_prints_its_own_stat_blocks_and_switchboard():
    body = r'data-figure="body".*?<text[^>]*>(\d+)<'
    # The watchman wears only leather there.
    assert re.search(body, html("{{ stat-block watchman }}"))[1] == "2"
    ours = html("{{ stat-block watchman }}", leather_points="1")
    assert (re.search(body, ours)[1], "the author has 2" in ours) == ("1", True)
    assert "data-changed" not in html("{{ stat-block watchman }}", plate_points="9", mail_points="4")
    assert "1 (your table’s; the author has 2)" in read("{{ settings }}", leather_points="1")


@pytest.mark.parametrize(("lang", "changed"), [("en", ": 1 row changed"), ("pl", ": 1 zmieniony wiersz")])
def test_the_printed_switchboard_counts_the_rows_of_a_replaced_table(lang, changed):
    assert changed in read("{{ settings }}", lang, melee_weapons=json.dumps([{"type": "sword", "damage": 1}]))
