"""The rows of the benchmark, their targets, and the table in both languages."""

from operator import truediv
from typing import NamedTuple


class Row(NamedTuple):
    """The figure `ours` over the figure `beside` should be at `most` this; None is no target."""

    ours: str
    beside: str
    most: float | None
    en: tuple[str, str]
    pl: tuple[str, str]

    @property
    def name(self):
        return f"{self.ours} / {self.beside}"


_LOOP = ("a hand-written loop", "ręcznie napisana pętla")
_PER_ATTACK = ("that loop, per attack", "ta pętla, na atak")
_NO_MAP = ("the same with no map", "to samo bez mapy")
_DUEL = ("our exact duel", "nasz dokładny pojedynek")


def _row(ours, beside, most, work, other):
    return Row(ours, beside, most, (work[0], other[0]), (work[1], other[1]))


ROWS = [
    _row(
        "exact",
        "icepool",
        1 / 40,
        ("exact Czas Waśni duel, 30 wounds each", "dokładny pojedynek w Czasie Waśni, po 30 ran"),
        ("icepool, 40 rounds deep", "icepool, 40 rund w głąb"),
    ),
    _row(
        "exact",
        "dp",
        15,
        ("the same", "to samo"),
        ("a hand-written float DP", "ręcznie napisane programowanie dynamiczne"),
    ),
    _row("exact 60", "exact", 5, ("the same at 60 wounds", "to samo przy 60 ranach"), _DUEL),
    _row("best play", "exact", 12, ("best play over 0–4 raises", "najlepsza gra przy 0–4 podbiciach"), _DUEL),
    _row("duels", "loop", 1, ("100,000 simulated duels", "100 000 symulowanych pojedynków"), _LOOP),
    _row(
        "4 v 4",
        "loop",
        5,
        ("4 against 4, 100,000 fights, per attack", "4 na 4, 100 000 walk, na atak"),
        _PER_ATTACK,
    ),
    _row(
        "40 v 40",
        "loop",
        5,
        ("40 against 40, 5,000 fights, per attack", "40 na 40, 5000 walk, na atak"),
        _PER_ATTACK,
    ),
    _row(
        "memory × 10",
        "memory",
        1.25,
        ("peak memory, 4 against 4, 10,000 fights", "szczyt pamięci, 4 na 4, 10 000 walk"),
        ("1,000 fights", "1000 walk"),
    ),
    _row(
        "4 v 4, map",
        "4 v 4",
        10,
        ("4 against 4 on a map, 100,000 fights, per attack", "4 na 4 na mapie, 100 000 walk, na atak"),
        _NO_MAP,
    ),
    _row(
        "4 v 4, map, sensible",
        "4 v 4",
        60,
        ("the same with the sensible tactic, 300 fights", "to samo z taktyką rozsądną, 300 walk"),
        ("plain, with no map", "zwykła, bez mapy"),
    ),
    _row(
        "encounters",
        "first release",
        1 / 4,
        ("300 fights of four library encounters", "300 walk w czterech starciach z biblioteki"),
        ("the first release", "pierwsze wydanie"),
    ),
    _row(
        "200 fighters",
        "20 fighters",
        3,
        ("one fight of 200 on a map, per action", "jedna walka 200 postaci na mapie, na akcję"),
        ("of 20", "20 postaci"),
    ),
    _row(
        "200 areas",
        "20 areas",
        3,
        ("one fight among 200 areas, per action", "jedna walka wśród 200 obszarów, na akcję"),
        ("among 20", "wśród 20"),
    ),
    _row(
        "advice memory",
        "250 MB",
        1,
        ("advice, the most memory of three duels", "porada, największa pamięć z trzech pojedynków"),
        ("250 MB", "250 MB"),
    ),
    _row(
        "advice verdict",
        "second",
        1,
        ("advice, the longest until it knows to simulate", "porada, najdłuższy czas do decyzji o symulacji"),
        ("a second", "jedna sekunda"),
    ),
    _row(
        "danger",
        "two seconds",
        1,
        ("the first danger reading, 4 against 6 on a map", "pierwsza ocena zagrożenia, 4 na 6 na mapie"),
        ("two seconds", "dwie sekundy"),
    ),
    _row(
        "wfrp",
        "exact",
        10,
        (
            "exact WFRP duel, 7 Wounds, 1 Attack, sudden death",
            "dokładny pojedynek WFRP: Żw 7, 1 Atak, nagła śmierć",
        ),
        _DUEL,
    ),
    _row(
        "saved",
        "played",
        2,
        ("one fight of 40 against 40, played and saved", "jedna walka 40 na 40, rozegrana i zapisana"),
        ("only played", "tylko rozegrana"),
    ),
    _row(
        "late moves",
        "early moves",
        1.25,
        (
            "200 moves added to a saved fight of 100 rounds",
            "200 ruchów dodanych do zapisanej walki po 100 rundach",
        ),
        ("of one round", "po jednej rundzie"),
    ),
    _row(
        "first",
        "stock",
        0.7,
        ("first example's result, empty cache", "pierwszy wynik przykładu, pusta pamięć podręczna"),
        ("stock Pyodide merely starting", "sam start zwykłego Pyodide"),
    ),
    _row(
        "bytes",
        "stock bytes",
        1,
        ("gzip bytes fetched for that result", "bajty (gzip) pobrane dla tego wyniku"),
        ("stock Pyodide's five files", "pięć plików zwykłego Pyodide"),
    ),
    _row(
        "later",
        "tenth",
        1,
        ("a later click", "kolejne kliknięcie"),
        ("a tenth of a second", "jedna dziesiąta sekundy"),
    ),
]
# The rows that only a browser can measure.
START_UP = ("first", "bytes", "later")

_WORDS = {
    "en": ("work", "beside", "target", "faster", "MISSED"),
    "pl": ("praca", "wobec", "cel", "szybciej", "NIEOSIĄGNIĘTY"),
}


def missed(row, figures):
    return row.most is not None and row.name in figures and truediv(*figures[row.name]) > row.most


def cells(runs, lang="en", rows=ROWS):
    """The heading, then a line for each row. `runs` has each platform's figures by its name."""
    lines = [[*_WORDS[lang][:3], *runs]]
    for row in rows:
        target = "–" if row.most is None else ("≥ " if row.most < 0.5 else "≤ ") + _ratio(row.most, row, lang)
        lines.append(
            [*getattr(row, lang), target, *[_result(row, figures, lang) for figures in runs.values()]]
        )
    return lines


def markdown(runs, lang):
    heading, *lines = cells(runs, lang)
    return "\n".join(f"| {' | '.join(line)} |" for line in [heading, ["---"] * len(heading), *lines])


def _result(row, figures, lang):
    if row.name not in figures:
        return "–"
    ours, beside = figures[row.name]
    sizes = " / ".join(_amount(row.ours, amount, lang) for amount in (ours, beside))
    return f"{_ratio(ours / beside, row, lang)}{f' {_WORDS[lang][4]}' * missed(row, figures)} ({sizes})"


def _ratio(ratio, row, lang):
    if row.most and row.most < 0.5:
        return f"{_number(1 / ratio, lang)}× {_WORDS[lang][3]}"
    return f"{_number(ratio, lang)}×"


def _amount(name, amount, lang):
    if "bytes" in name or "memory" in name:
        return f"{_number(amount / 1e6, lang)}\u00a0MB"
    scale, unit = next(
        (s, u) for s, u in ((1, "s"), (1e3, "ms"), (1e6, "µs")) if amount * s >= 1 or u == "µs"
    )
    return f"{_number(amount * scale, lang)}\u00a0{unit}"


def _number(value, lang):
    text = f"{float(f'{value:.3g}'):g}"
    return text.replace(".", ",") if lang == "pl" else text
