import json

import pytest

from riposta.bridge import call
from tests.core.fights import HIT, encounter, guard


def ask(op, **request):
    return json.loads(call(json.dumps({"op": op, **request})))


@pytest.fixture
def moment():
    """A duel in which A has attacked, and B is about to defend."""
    entries = ask("fight.start", encounter=encounter(guard(), guard()), roll=False)["result"]["entries"]
    return {"roster": entries[0]["roster"], **{key: entries[-1][key] for key in ("snapshot", "position")}}


def test_the_engine_returns_its_question_and_goes_on_with_the_answer(moment):
    asked = ask("fight.view", **moment)["result"]["question"]
    assert (asked["type"], asked["sides"], asked["roll"]["target"]) == ("roll", [100], 45)
    answered = ask("fight.reply", **moment, reply={"dice": [HIT]}, roll=False)["result"]
    assert answered["view"]["question"]["sides"] == [6, 6, 6, 6]


def test_a_reply_for_another_position_does_nothing(moment):
    answered = ask("fight.reply", **moment, reply={"dice": [HIT]}, at=moment["position"] - 1)["result"]
    assert (answered["entries"], answered["stale"]) == ([], True)


def test_a_latecomer_joins_under_a_name_of_their_own(moment):
    joining = {"gm": "join", "fighters": [{"creature": "guard", "name": "A", "side": "B"}]}
    fighters = ask("fight.reply", **moment, reply=joining, roll=False)["result"]["view"]["fighters"]
    assert [(fighter["name"], fighter["side"]) for fighter in fighters] == [
        ("A", "A"),
        ("B", "B"),
        ("A 2", "B"),
    ]


def test_an_event_that_this_release_cannot_word_is_still_shown(moment):
    [line] = ask("fight.tell", roster=moment["roster"], events=[["cw.gone", "CW-5", {"n": 3}]])["result"]
    assert line["text"] == "cw.gone (n = 3)"


@pytest.mark.parametrize(
    "text",
    ["", "[]", '{"op": "fight.resumed"}', '{"op": "os.system"}', '{"op": "fight.view"}', '{"lang": "de"}'],
)
def test_a_bad_request_gets_words_and_no_traceback(text):
    [problem] = json.loads(call(text))["problems"]
    assert problem["text"]
    assert "Traceback" not in problem["text"]
