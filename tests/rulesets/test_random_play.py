import pytest

from riposta.locales import catalogue
from riposta.rulesets import get_ruleset, ruleset_ids
from tests.rulesets.random_play import play_actions
from tests.thorough import sized


@pytest.mark.parametrize("game", ruleset_ids())
def test_random_play_holds_the_invariants_over_most_kinds_of_action(game):
    ruleset = get_ruleset(game)
    kinds = {key.split(".")[1] for key in catalogue(ruleset.area, "en") if key.startswith("action.")}
    assert len(play_actions(ruleset, sized(2000, 4000))) > 0.75 * len(kinds)
