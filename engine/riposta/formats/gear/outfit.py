"""A creature's weapons, armour and trappings, from lists as people write them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from riposta.core.events import Json
from riposta.formats.explaining import Steps
from riposta.formats.found import RulesOf
from riposta.formats.gear import figures, lists, names, vocabulary
from riposta.formats.gear.figures import Written
from riposta.formats.gear.items import Kind, alternatives, own_figures, with_bonus, with_plus
from riposta.formats.gear.names import LISTS, Known
from riposta.formats.guesses import Guess
from riposta.formats.limits import MAX_LISTED
from riposta.formats.shapes import Shape
from riposta.locales import Message, message, translate
from riposta.rulesets import get_ruleset

# The key of a spreadsheet's cell that names a whole entry, beside the cells for its fields.
WHOLE = "\0"
# The key of what a stat block has added to its weapons' dice.
BONUS = "\1"
CARRIED = (*LISTS, "trappings", "items")
LISTED = (*CARRIED, "skills", "other_skills")
_MOST_COPIES = 4
_MOST_SETTLED = 50
_HAND_WEAPONS = ("hand-weapon", "sword", "axe", "club", "mace", "hammer", "flail", "rapier", "spear")
LONGEST_TEXT = 200
_SOFT = "0/1"


@dataclass
class Carried:
    """One member of a list. `made` tells what it was taken as, if that was a guess."""

    into: str
    value: Any
    text: str = ""
    made: list[Any] | None = None
    sure: bool = False
    reason: Message | None = None
    known: Known | None = None
    bare: bool = False

    def keep_as_text(self, reason: Message) -> None:
        self.into, self.value, self.sure = "trappings", self.text, False
        self.made, self.reason = [message("formats.note.text")], reason


class Outfit:
    """If it is not `free`, the lists are from a file of ours, where what is not known is not made text.

    `tidy` gives the fields of a list's member their proper types.
    """

    def __init__(
        self,
        ruleset: str,
        shape: Shape,
        free: bool,
        lang: str,
        tidy: Callable[[Json, str], Json],
        rules_of: RulesOf,
    ) -> None:
        self.ruleset, self.shape, self.lang, self.tidy = ruleset, shape, lang, tidy
        self.rules_of = rules_of
        self.free = free and "trappings" in shape.properties
        self.carried: list[Carried] = []
        self.remarks: list[str] = []
        self.bonus = 0
        self.all_from_words = True

    def read(self, creature: Json) -> None:
        self.bonus = creature.pop(BONUS, 0)
        for source in CARRIED:
            listed = creature.get(source) if source in self.shape.properties else None
            if isinstance(listed, list) and 0 < len(listed) <= MAX_LISTED:
                for text, joint, given in self.entries(creature.pop(source), source):
                    self.all_from_words &= source not in LISTS or not (text is None or given)
                    if text is None:
                        self.carried.append(Carried(source, given))
                    else:
                        self.take(text, joint, given, source)
        add_notes(creature, self.remarks)
        named = [one for one in self.carried if one.into == "armour" and not one.bare]
        if self.free and named and (sums := [one.text for one in self.carried if one.bare and one.text]):
            self.carried = [one for one in self.carried if not (one.bare and one.text)]
            first = named[0]
            first.made = Kind(self.ruleset, "armour").told(first.value)
            first.sure, first.reason = False, message("formats.note.sums", sums=sums[:6])
        if self.free and self.all_from_words and vocabulary.game(self.ruleset):
            self.settle()

    def settle(self) -> None:
        """A list says what is owned, which may be more than can be worn or held at once."""
        while clash := self.clash():
            one, key, cause = clash
            if key in one.value and key != "covers":
                del one.value[key]
                one.made, one.sure, one.reason = Kind(self.ruleset, one.into).told(one.value), False, cause
            elif key or not self.draw_another(cause):
                one.keep_as_text(cause)

    def clash(self) -> tuple[Carried, str, Message] | None:
        """The first item that the game's rules refuse, with its field and the cause."""
        held = {into: [one for one in self.carried if one.into == into] for into in LISTS}
        if any(len(some) > _MOST_SETTLED for some in held.values()):
            return None
        gear = {into: [one.value for one in some] for into, some in held.items()}
        for problem in get_ruleset(self.ruleset).problems("creature", gear):
            if found := re.fullmatch(r"(weapons|armour)\[([0-9]+)\]\.?(\w*)", problem.field):
                return held[found[1]][int(found[2])], found[3], problem.cause
        return None

    def draw_another(self, cause: Message) -> bool:
        """Puts first the weapon that leaves a hand free, if there is one."""
        before = self.carried
        for one in [one for one in before if one.into == "weapons"][1:]:
            if not one.known or one.known.terms.isdisjoint(_HAND_WEAPONS):
                continue
            self.carried = [one, *(other for other in before if other is not one)]
            if not (clash := self.clash()) or clash[2].key != cause.key:
                one.made, one.sure, one.reason = [message("formats.note.in_hand")], False, cause
                return True
        self.carried = before
        return False

    def entries(self, listed: list[Any], source: str) -> list[tuple[str | None, str, Any]]:
        """Each member's text, its joint and its other cells. One with no text is left as it is."""
        found: list[tuple[str | None, str, Any]] = []
        for entry in listed:
            text, given = self.named(entry, source)
            if text is None or len(found) > MAX_LISTED:
                found.append((None, "", entry))
                continue
            members = list(islice(lists.members(text, partial(self.is_known, source=source)), MAX_LISTED))
            if len(members) > 1 and self.is_one_attack(members):
                members = [lists.Member(text)]
            if given and not (members and all(self.is_known(one.text, source) for one in members)):
                members = [lists.Member(text)]
            for number, (part, joint) in enumerate(members):
                last = found[-1][0] if found else None
                if last and not given and self.belongs_to(part, last, source):
                    found[-1] = (f"{last} ({part})", *found[-1][1:])
                else:
                    found.append((part, joint, {} if number else given))
        return found

    def named(self, entry: Any, source: str) -> tuple[str | None, Json]:
        if type(entry) in (str, int):
            return (str(entry), {}) if self.free or source in (*LISTS, "items") else (None, {})
        if not isinstance(entry, dict) or source not in LISTS:
            return None, {}
        given = {key: value for key, value in entry.items() if key != WHOLE}
        if WHOLE in entry and "name" not in given:
            return str(entry[WHOLE]), given
        if self.free and WHOLE not in entry and isinstance(name := given.pop("name", ""), str):
            return name, given
        return None, {}

    def is_one_attack(self, members: list[lists.Member]) -> bool:
        """`Beak and talons 4d6` is one weapon."""
        items = [figures.written(one.text) for one in members[:3]]
        first = names.known(items[0].name, self.ruleset)
        is_pair = len(members) == 2 and members[1].joint == "and" and items[1].dice and not items[0].dice
        return bool(is_pair and first and "natural" in first.terms)

    def is_known(self, text: str, source: str) -> bool:
        item = figures.written(text)
        if names.known(item.name, self.ruleset, source in LISTS) or figures.ammunition(text):
            return True
        return source in LISTS and bool(item.name and (item.dice or item.number))

    def belongs_to(self, text: str, last: str, source: str) -> bool:
        """Whether this is only more figures of the item before it, as in `Mail shirt, 1 AP`."""
        item, before = figures.written(text), figures.written(last)
        if item.name or not (item.labelled or item.places or item.dice) or item.number:
            return False
        if "points" in item.labelled and (before.number or "points" in before.labelled):
            return False
        return not before.name or self.is_known(last, source) or source in LISTS

    def take(self, text: str, joint: str, given: Json, source: str) -> None:
        if vocabulary.is_nothing(text) or not text:
            if all(value in (0, False) for value in given.values()):
                return
            text = ""
        elif source not in LISTS and not self.free:
            self.carried.append(Carried(source, {"name": text}))
            return
        item = figures.written(text)
        known = names.known(item.name, self.ruleset, source in LISTS)
        if not self.free:
            self.gear(text, item, known if known and known.into == source else None, given, source)
        elif not given and (shots := figures.ammunition(text)) and not known:
            self.load(text, *shots, source)
        elif known and not given and (vocabulary.is_unsure(text) or (joint == "or" and self.follows_gear())):
            self.text(text, source, message("formats.note.uncertain"), known)
        elif known or source in LISTS or self.is_armed(item):
            into = known.into if known and not given else source
            known = known if known and known.into == into else None
            self.gear(text, item, known, given, into if into in LISTS else self.is_armed(item), joint)
        else:
            self.text(text, source)

    def follows_gear(self) -> bool:
        return bool(self.carried and self.carried[-1].known)

    def is_armed(self, item: Written) -> str:
        """The list that a name's figures point to, whatever the name: `Gaff (D -1)`."""
        if "points" in item.labelled and not item.labelled["points"].startswith(("+", "-")):
            return "armour" if item.places or not item.name else ""
        return "weapons" if item.name and not {"damage", "parry"}.isdisjoint(item.labelled) else ""

    def text(self, text: str, source: str, reason: Message | None = None, known: Known | None = None) -> None:
        one = Carried(source, {"name": text} if source == "items" else text, text, known=known)
        if len(text) > LONGEST_TEXT:
            self.remarks.append(text)
            return
        if reason or source in LISTS:
            one.keep_as_text(reason or message("formats.note.unknown_name"))
        self.carried.append(one)

    def load(self, text: str, count: int, terms: list[str], only: bool, source: str) -> None:
        """Missiles go to the last weapon that shoots them."""
        weapons = [one for one in self.carried if one.into == "weapons" and one.text]
        fitting = [one for one in weapons if one.known and not one.known.terms.isdisjoint(terms)]
        fitting = fitting or [one for one in weapons if not one.known and "range" in one.value]
        if fitting and "ammunition" in Kind(self.ruleset, "weapons").shape.properties:
            fitting[-1].value["ammunition"] = count
        if not (fitting and only):
            self.text(text, source if source not in LISTS else "trappings")

    def gear(
        self, text: str, item: Written, known: Known | None, given: Json, into: str, joint: str = ""
    ) -> None:
        kind = Kind(self.ruleset, into)
        own = {**own_figures(item, kind, known, bool(joint)), **given}
        if own.get("points") == _SOFT and kind.decides:
            del own["points"]
            known = known or names.known("leather", self.ruleset)
        if (not item.name or (self.free and not known)) and own.get("points") in ("0", 0):
            return
        own = self.tidy(own, into)
        fields, reason = self.by_name(kind, known, own)
        if self.free and not (fields or own.keys() - {"covers", "description"}):
            self.text(text, into, message("formats.note.no_figures") if known else None, known)
            return
        if self.free and kind.needed and kind.needed not in {**fields, **own} and not given:
            self.text(text, into, message("formats.note.no_figures"), known)
            return
        value = {"name": self.name(item, kind, own), **kind.unusual(fields), **own}
        if item.plus and kind.rule("plus") not in own:
            value = with_plus(value, item.plus, kind, self.rules_of)
        if item.total and self.bonus and kind.needed in value and value.get("strength_bonus", True):
            value[kind.needed] = with_bonus(value[kind.needed], -self.bonus)
        if item.remarks and "description" in kind.shape.properties:
            value.setdefault("description", ", ".join(item.remarks))
        one = Carried(into, value, text, reason=reason, known=known, bare=not item.name and into == "armour")
        one.sure = bool(known and known.sure and not reason) or one.bare
        if self.is_guess(one, kind, fields, item) and kind.decides not in own:
            one.made = kind.told(value)
        self.carried += self.copies(one, item, kind)

    def by_name(self, kind: Kind, known: Known | None, own: Json) -> tuple[Json, Message | None]:
        """The fields that the name gives, and a reason to doubt them."""
        if known and kind.needed in own:
            nature = vocabulary.game(self.ruleset).get("nature", ())
            return {key: value for key, value in known.fields.items() if key in nature}, None
        if known and kind.needed:
            usual = message("formats.note.library")
            return (known.fields, usual) if self.free and known.fields else ({}, None)
        if known:
            return known.fields, None
        if not kind.decides or kind.decides in own or not self.free:
            return {}, None
        unknown = message("formats.note.unknown_name") if "points" not in own else None
        has_figures = bool(own.keys() - {"covers", "description"})
        return (dict(kind.rule("unknown")) if has_figures else {}), unknown

    def name(self, item: Written, kind: Kind, own: Json) -> str:
        if not item.name:
            return translate("formats.points", self.lang, own) if "points" in own else "—"
        used = kind.needed or "points" in kind.shape.properties
        return f"{item.name} {item.number}" if item.number and not used else item.name

    def is_guess(self, one: Carried, kind: Kind, fields: Json, item: Written) -> bool:
        """A weapon that is written as the book has it needs no note. Armour has one, for what it covers."""
        if not kind.decides:
            return bool(fields)
        if not self.free:
            return bool(one.known)
        return not one.sure or kind.into == "armour" or bool(item.plus or item.number)

    def copies(self, one: Carried, item: Written, kind: Kind) -> Iterator[Carried]:
        thrown = one.known and not one.known.terms.isdisjoint(("thrown", "javelin"))
        if item.count != 1 and thrown and "ammunition" in kind.shape.properties:
            one.value["ammunition"] = item.count
        elif kind.into == "weapons" and 1 < item.count <= _MOST_COPIES:
            one.value["name"] = one.known.singular if one.known else item.name
            one.made = [message("formats.note.copies", count=item.count, name=one.value["name"])]
            yield one
            yield from (
                Carried(one.into, dict(one.value), one.text, known=one.known) for _ in range(1, item.count)
            )
            return
        elif item.count != 1 and kind.into == "weapons":
            one.value["name"] = f"{item.count} {item.name}"
        yield one

    def lists(self, holder: Steps) -> tuple[Json, list[Guess]]:
        """The creature's lists, and the guesses in them."""
        result: Json = {}
        guesses = []
        for one in self.carried:
            members = result.setdefault(one.into, [])
            members.append(one.value)
            if one.made:
                others = [one.into, "trappings"] if one.into in LISTS else [*LISTS, "trappings"]
                others = [into for into in others if into in self.shape.properties]
                name = one.value["name"] if one.into in LISTS else one.text[:200]
                choices = partial(alternatives, self.ruleset, holder, {"name": name}, one.text, others)
                path = (*holder, one.into, len(members) - 1)
                guesses.append(Guess(path, one.text or "—", one.made, choices, one.sure, one.reason))
        return result, guesses


def add_notes(creature: Json, lines: list[str]) -> None:
    if lines and isinstance(notes := creature.get("notes", ""), str):
        creature["notes"] = "\n".join([notes, *lines]).strip()
