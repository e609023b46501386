"""Turns, other choices and their menus, with all that a game imports to write them."""

# mypy: implicit-reexport
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from riposta.core.errors import Problem, Refusal, refuse
from riposta.core.events import Who
from riposta.core.play import AnyPlay, AnyView
from riposta.core.steps import TURN, Action, Choice, Field, Offer, Offers, Option
from riposta.locales import message


def named(prefix: str, words: Iterable[str]) -> tuple[Option, ...]:
    """Words as options, each with the message `<prefix>.<word>`. The empty word means none."""
    return tuple([Option(word, message(f"{prefix}.{word}" if word else "core.none")) for word in words])


def pick(prefix: str, words: Iterable[str]) -> Field:
    """A choice among `named` words, for the field that `prefix` ends with."""
    return Field(prefix.rpartition(".")[2], "pick", named(prefix, words))


def pick_fighter(name: str, fighters: Iterable[Who], optional: bool = False) -> Field:
    nobody = [Option(None, message("core.nobody"))] if optional else []
    return Field(name, "pick", (*nobody, *[Option(who, message("core.who", who=who)) for who in fighters]))


def not_now(rule: str) -> Problem:
    return refuse("core.refusal.not_now", rule)


class TurnAction(Action):
    """Something to do on one's own turn. It `takes` a cost in the game's own terms, which the turn pays."""

    takes: ClassVar[Any] = None
    # Whether best play weighs its offers.
    weighed: ClassVar[bool] = True

    @classmethod
    def offers(cls, view: AnyView, who: Who) -> Offers:
        """None at all where the action has no bearing on this fighter, which keeps the menu short."""
        return [Offer(cls())]

    @classmethod
    def strategies(cls, view: AnyView, who: Who) -> Iterable[Action]:
        """Those that best play weighs, legal or not."""
        return [offer.action for offer in cls.offers(view, who)] if cls.weighed else ()

    def cost_for(self, view: AnyView, who: Who) -> Any:
        return self.takes

    def refusal(self, view: AnyView, who: Who) -> Refusal:
        """Why the fighter cannot do this, its cost aside."""
        return None

    @abstractmethod
    def perform(self, play: AnyPlay, who: Who) -> None: ...


A = TypeVar("A", bound=TurnAction)


class TurnChoice(Choice, Generic[A]):
    """The choice among `actions`, in the order of the menu. As it stands, a turn is one action."""

    topic = TURN
    actions: ClassVar[Sequence[type[TurnAction]]]

    def menu(self, view: AnyView) -> Sequence[type[TurnAction]]:
        return self.actions

    def hindrance(self, view: AnyView, action: A) -> Refusal:
        """What forbids the action before its details are looked at."""
        return None

    def unaffordable(self, view: AnyView, action: A) -> Refusal:
        """Why the fighter cannot pay for an action that is otherwise legal."""
        return None

    def pay(self, play: AnyPlay, action: A) -> None:
        """Take the action's cost. A step put on the agenda here carries the turn on after the action."""

    def offers(self, view: AnyView) -> Offers:
        return [offer for kind in self.menu(view) for offer in kind.offers(view, self.who)]

    def strategies(self, view: AnyView) -> Iterable[Action]:
        weighed = [action for kind in self.menu(view) for action in kind.strategies(view, self.who)]
        return [action for action in weighed if not self.refusal(view, action)]

    def refusal(self, view: AnyView, action: Action) -> Refusal:
        if not isinstance(action, TurnAction):
            return not_now(self.rule)
        own: Any = action
        return self.hindrance(view, own) or action.refusal(view, self.who) or self.unaffordable(view, own)

    def apply(self, play: AnyPlay, action: Action) -> None:
        own: Any = action
        self.pay(play, own)
        own.perform(play, self.who)


class FixedChoice(Choice):
    """A choice among `answers` that have nothing to fill in and are always legal."""

    answers: ClassVar[tuple[Action, ...]]

    def offers(self, view: AnyView) -> Offers:
        return [Offer(answer) for answer in self.answers]

    def refusal(self, view: AnyView, action: Action) -> Refusal:
        return None if Offer(action) in self.offers(view) else not_now(self.rule)


def first_legal(view: AnyView, choice: Choice, wishes: Iterable[Action] = ()) -> Action:
    """The first legal one of `wishes`, or else of the menu. With no wishes, it is a whole tactic."""
    for wish in wishes:
        if not choice.refusal(view, wish):
            return wish
    return next(action for action, _ in choice.offers(view) if not choice.refusal(view, action))
