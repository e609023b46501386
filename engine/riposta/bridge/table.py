"""Running a fight at the Table. The page keeps a saved fight, and sends it with every request.

The fight's `people` are steered by a person (see `core.steering`). Its `dice` are `rolled` for everyone,
`typed` in by everyone, or typed in by the `party` alone.
"""

from collections.abc import Collection, Sequence
from typing import Any

from riposta import library
from riposta.bridge.fight import entries_json, resumed, typed_faces, view_json
from riposta.core.chance import Answer, Chance, Seeded
from riposta.core.errors import RipostaError, bad_input
from riposta.core.events import Json, Who
from riposta.core.log import Log
from riposta.core.machine import AnyView, by_tactic
from riposta.core.roster import opening
from riposta.core.state import End, Fight
from riposta.core.steering import steered
from riposta.core.steps import Choice
from riposta.formats.saved_fight import moment, new_fight, next_step
from riposta.library import encounters
from riposta.library.placing import placed
from riposta.rulesets import get_ruleset
from riposta.version import __version__

OPERATIONS = ("lineup", "start", "adopt", "play", "survivors")


class _TableDice(Chance):
    """Rolls for everyone but the `typists`."""

    def __init__(self, typists: Collection[int]) -> None:
        self.typists = typists
        self.seeded = Seeded()

    def answers(self, plan: Any) -> Sequence[Answer]:
        return () if plan.who in self.typists else self.seeded.answers(plan)


def lineup(request: Json) -> Json:
    """A valid `encounter`, or a library one, ready for the set-up: each creature whole, each side named."""
    given, lang = request["encounter"], request["lang"]
    encounter = library.load(given, lang) if isinstance(given, str) else library.localised(given, lang)
    fighters: list[Json] = []
    for listed in encounter["fighters"]:
        creature = listed["creature"]
        creature = library.load(creature, lang) if isinstance(creature, str) else creature
        side = listed.get("side") or encounters.unused(
            listed.get("name") or creature["name"], " ", [other["side"] for other in fighters]
        )
        fighters.append({**listed, "creature": creature, "side": side})
    return {**encounter, "fighters": fighters}


def start(request: Json) -> Json:
    """The saved fight of `encounter` before anyone acts. Its fighters with `person` are steered by one."""
    given = request["encounter"]
    encounter = {**given, "fighters": placed(given["fighters"], given.get("map"))}
    _check({**encounter, "fighters": [_without_person(listed) for listed in encounter["fighters"]]})
    roster = encounters.roster(encounter, None, request["lang"])
    people = _take_people(roster)
    log = Log(opening(get_ruleset(roster["ruleset"]), roster))
    saved = new_fight(entries_json(log, request["lang"]))
    return {**saved, "people": people, "party": request["party"], "dice": request["dice"]}


def adopt(request: Json) -> Json:
    """The saved fight of an example's `roster` and `entries`, taken over at entry number `at`."""
    first, *rest = request["entries"]
    saved = new_fight([{"roster": request.get("roster"), **first}, *rest], request.get("name") or "")
    saved["at"] = request.get("at", saved["at"])
    for entry in saved["entries"][saved["at"] + 1 :][:1]:
        entry["step"] = True
    roster = moment(saved).roster
    return {**saved, "people": {fighter["id"]: _standing(roster) for fighter in roster["fighters"]}}


def play(request: Json) -> Json:
    """Give `reply` to `fight` at its present entry and play on. Returns the `changes` and new `entries`.

    Beside the log's own replies and `join` (see `fight.reply`), a reply may be:

    - `{}`: only play on
    - `{"auto": true}`: the tactic chooses, or the dice are rolled
    - `{"gm": "edit", "who": …}` with a `creature`, `name`, `side` or `tactic`
    - `{"gm": "settings", "settings": …}`

    After an override the fight waits, as more may follow. If typed dice turn out too few, nothing happens,
    and `question` asks for the rest.
    """
    saved, lang, reply = request["fight"], request["lang"], request["reply"]
    now = moment(saved)
    log = Log(resumed(now._asdict()), saved["at"])
    changes: Json = {"engine": __version__, "people": dict(saved["people"])}
    if "gm" in reply:
        log.override(_override(log.fight, reply, changes["people"], lang))
    elif reply.get("auto"):
        _answer(log)
    elif reply and not log.reply(reply):
        question = view_json(log, log.question(), lang, typed_faces(log, reply["dice"]))["question"]
        return {"question": {key: question[key] for key in ("rolled", "sides")}}
    end = log.question() if "gm" in reply else _play_on(log, saved)
    entries = next_step(entries_json(log, lang)[1:], now.snapshot)
    if isinstance(end, End) and end.reason != "round-limit":
        changes["end"] = end._asdict()
    return {"changes": changes, "entries": entries}


def survivors(request: Json) -> list[Json]:
    """Those of `fight`'s party who live, as an encounter's fighters, with what outlasts the fight."""
    saved = request["fight"]
    view = Log(resumed(moment(saved)._asdict())).view
    living = {
        listed["id"]: who
        for who, listed in enumerate(view.setup.roster["fighters"])
        if listed["side"] in saved["party"] and view.fighter(who).out != "dead"
    }
    return [
        {**_carried(view, who, living), "person": fighter_id in saved["people"]}
        for fighter_id, who in living.items()
    ]


def _carried(view: AnyView, who: Who, living: Collection[str]) -> Json:
    ruleset = view.setup.ruleset
    listed = {
        key: value for key, value in view.setup.roster["fighters"][who].items() if key not in ("at", "state")
    }
    # Companions go on as they are. The state must say so, or the fighter would bring fresh ones as well.
    leader, *companions = ruleset.companions(listed)
    ties = leader.get("state", {})
    if any(companion["id"] not in living for companion in companions):
        ties = {key: ruleset.state(view, who)[key] for key in ties}
    return {**listed, "state": {**ties, **ruleset.state(view, who, lasting=True)}}


def _answer(log: Log) -> None:
    question = log.question()
    if isinstance(question, Choice):
        log.choose(by_tactic(log.view, question))
    else:
        log.roll(Seeded())


def _play_on(log: Log, saved: Json) -> Any:
    """Up to a person's next say. Where none comes, the next round waits for the game master all the same."""
    entrants, view = log.fight.setup.entrants, log.view
    typing = {"rolled": (), "party": saved["party"], "typed": log.fight.setup.sides}[saved["dice"]]
    dice = _TableDice({who for who, entrant in enumerate(entrants) if entrant.side in typing})
    is_steered = any(e.id in saved["people"] and not view.fighter(who).out for who, e in enumerate(entrants))
    return log.play(dice, steered(saved["people"]), rounds=2 if is_steered else 1)


def _override(fight: Fight, reply: Json, people: Json, lang: str) -> Json:
    roster = fight.setup.roster
    match reply["gm"]:
        case "join":
            standing = zip(fight.setup.entrants, fight.fighters, strict=True)
            present = [{"side": one.side, "at": now.place._asdict()} for one, now in standing if now.place]
            newcomers = placed(reply["fighters"], roster.get("map"), present)
            roster = encounters.joined(roster, newcomers, lang)
            people.update(_take_people(roster))
        case "edit":
            edits = {key: reply[key] for key in ("creature", "name", "side", "tactic") if key in reply}
            listed = enumerate(roster["fighters"])
            roster = {**roster, "fighters": [{**f, **edits} if n == reply["who"] else f for n, f in listed]}
        case "settings":
            roster = {**roster, "settings": reply["settings"]}
        case _:
            return reply
    if "creature" in reply:
        _check(reply["creature"])
    if not all(fighter[key].strip() for fighter in roster["fighters"] for key in ("name", "side")):
        raise bad_input("formats.error.blank", "name")
    return {"gm": "roster", "roster": roster}


def _take_people(roster: Json) -> Json:
    """Take the `person` marks off a roster's fighters, and give those fighters' standing choices."""
    people = {fighter["id"]: _standing(roster) for fighter in roster["fighters"] if fighter.get("person")}
    roster["fighters"] = [_without_person(fighter) for fighter in roster["fighters"]]
    return people


def _standing(roster: Json) -> Json:
    return dict.fromkeys(get_ruleset(roster["ruleset"]).standing_choices, "tactic")


def _without_person(listed: Json) -> Json:
    return {key: value for key, value in listed.items() if key != "person"}


def _check(document: Json) -> None:
    from riposta.formats.validation import problems

    if found := problems(document):
        raise RipostaError(*found)
