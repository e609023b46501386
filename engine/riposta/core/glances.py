"""Remembering a question about a fight by a quick glance at the little that it depends on."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

T = TypeVar("T")
P = ParamSpec("P")

_MOST_ANSWERS = 16_384
# Tests turn this on: every answer is then worked out anew, and compared with the remembered one.
checking = False


def by_glance(glance: Callable[..., Hashable]) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """For a question that has one answer, in any fight, wherever `glance` gives the same.

    Both take the same arguments, by position.
    """

    def decorate(work: Callable[..., T]) -> Callable[P, T]:
        answers: dict[Hashable, T] = {}

        @wraps(work)
        def ask(*about: Any) -> T:
            answer = answers.get(key := glance(*about))
            if answer is None:
                if len(answers) >= _MOST_ANSWERS:
                    answers.clear()
                answer = answers[key] = work(*about)
            elif checking:
                assert answer == work(*about), f"{work.__name__} reads more than its glance"
            return answer

        ask.cache_clear = answers.clear  # type: ignore[attr-defined]
        return cast("Callable[P, T]", ask)

    return decorate
