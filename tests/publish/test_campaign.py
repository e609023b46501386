"""The plugin in somebody's own site. tests/test_install.py plays a fight there."""

import re
from urllib.parse import urljoin

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from riposta.publish.output import files_in
from tests.publish.campaign_site import write_campaign, write_rules

THEIRS = """# One

{{ party.gold }}, {{ fight }}, {{ fight | upper }}, {{ example x }} and `{{ stat-block guard }}`.

~~~
{{ fight a }}
~~~

Indented:

    {{ stat-block b }}

<!-- {{ stat-block c }} -->
"""


def built(file, command="build"):
    config = load_config(str(file), strict=command == "build")
    config.plugins.on_startup(command=command, dirty=False)
    try:
        build(config)
    finally:
        config.plugins.on_shutdown()
    return file.with_name("site")


def test_a_site_without_blocks_is_built_as_without_the_plugin(tmp_path):
    ours, plain = (
        built(write_campaign(tmp_path / name, THEIRS, **settings))
        for name, settings in (("ours", {}), ("plain", {"plugins": ["search"]}))
    )
    assert files_in(ours) == files_in(plain)
    for name in ("sessions/one/index.html", "search/search_index.json"):
        assert (ours / name).read_bytes() == (plain / name).read_bytes()


@pytest.mark.parametrize(
    ("folders", "address"), [(True, "sessions/one/index.html"), (False, "sessions/one.html")]
)
def test_stat_blocks_are_whole_without_the_engine_and_every_address_leads_somewhere(
    tmp_path, folders, address
):
    page = '!!! note\n    {{ stat-block guard guard "npcs/the ferryman.yml" }}\n\nSee [Defence](rule:CW-5).'
    site = built(write_campaign(tmp_path, page, {"language": "pl"}, use_directory_urls=folders))
    html = (site / address).read_text("utf-8")
    assert re.findall(r'class="stat-name" id="(.*?)">(.*?)</h3>', html) == [
        ("stat-straznik", "Strażnik"),
        ("stat-straznik-2", "Strażnik"),
        ("stat-przewoznik-b-zuk-b-co", "Przewoźnik &lt;b&gt;Żuk&lt;/b&gt; {{ Co }}"),
    ]
    assert "See Defence." in html
    ours = html[html.index('<div class="riposta"') : html.index("opener.js") + 10]
    targets = {urljoin(address, target) for target in re.findall(r'(?:src|href)="(.*?)"', ours)}
    assert targets and targets <= set(files_in(site))
    assert not (site / "assets/riposta/runtime").exists()


def test_rules_lead_to_a_published_book_and_figures_follow_the_tables_rules(tmp_path):
    def page(**options):
        file = write_campaign(tmp_path, "{{ stat-block watchman }}\n\n[Defence](rule:CW-5)", options)
        return (built(file) / "sessions/one/index.html").read_text("utf-8")

    def body_armour(html):
        return int(re.search(r"<title>Body[^<]*</title>.*?>(\d+)</text>", html, re.I)[1])

    linked = page(rulebook="https://example.org/book")
    assert '<a href="https://example.org/book/czas-wasni/defence/#cw-5">Defence</a>' in linked
    assert 'href="https://example.org/book/wfrp1e/' in linked
    own = page(rules=write_rules(tmp_path / "ours.json", "wfrp1e", leather_points=1))
    assert (body_armour(linked), body_armour(own)) == (2, 1)
    assert ("the author has 2" in linked, "the author has 2" in own) == (False, True)


@pytest.mark.parametrize(
    ("block", "cause"),
    [
        ("{{ stat-block gaurd }}", "guard"),
        ("{{ stat-block }}", "at least one creature"),
        ("{{ stat-block npcs/gone.yml }}", "no such file"),
        ("{{ stat-block ../npcs/broken.yml }}", "stats.WS"),
        ("{{ stat-block ford.json }}", "not a creature"),
        ('{{ stat-block "guard }}', "not closed"),
        ("{{ fight guard }}", "not an encounter"),
        ("{{ fight guard watchman }}", "wfrp1e"),
        ("{{ fight guard orc ogre }}", "one encounter or two creatures"),
        ("[it](rule:CW-999)", "no rule CW-999"),
    ],
)
def test_a_mistake_stops_the_build_and_names_the_page(tmp_path, caplog, block, cause):
    with pytest.raises(Abort):
        built(write_campaign(tmp_path, block))
    assert f"sessions/one.md: {block}: " in caplog.text
    assert cause in caplog.text


def test_while_serving_a_mistake_shows_on_its_page(tmp_path):
    site = built(write_campaign(tmp_path, "{{ fight gone.yml }}"), "serve")
    assert "gone.yml: there is no such file" in (site / "sessions/one/index.html").read_text("utf-8")
