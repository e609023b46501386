"""The shapes that several parts hand to a door. The scripts' types are generated from them."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from riposta.core.battlefield import Place
from riposta.core.events import Json, Who
from riposta.core.state import Adjustment

# A named tuple's `_asdict()`. The scripts' type has the tuple's name and fields.
PlaceView = Annotated[Json, Place]
FieldType = Literal["number", "flag", "text", "pick", "picks", "place"]


class FigureView(TypedDict):
    """`value` stays a number where it is one, `text` is always words, and `roll` is written with a d.

    One that a table's rules have changed has `changed`, which says what the author has.
    """

    key: str
    label: str
    value: float | str
    text: str
    rule: str
    roll: str | None
    changed: NotRequired[str]


class LimbView(TypedDict):
    """A location of the body figure: its SVG `outline`, its number's place, and its shade from 0 to 1."""

    figure: FigureView
    outline: str
    x: int
    y: int
    weight: float


class Face(TypedDict):
    """A token `squares` wide. It shows a `picture` (in a fight, by `picture_key`), else the `emblem`."""

    emblem: str
    squares: float
    picture: NotRequired[str]
    picture_key: NotRequired[str]


class SheetView(TypedDict):
    """A stat block shows `protection` as `body`, the locations to draw, and `worn`, the rest in words.

    `authors` are the author's figures, where a table's rules give others.
    """

    name: str
    career: str
    description: str
    ruleset: str
    face: Face
    wounds: int
    initiative: int
    stats: list[FigureView]
    derived: list[FigureView]
    attacks: list[FigureView]
    protection: list[FigureView]
    traits: list[FigureView]
    effects: list[FigureView]
    body: list[LimbView]
    worn: list[FigureView]
    other_skills: list[str]
    trappings: list[str]
    notes: str
    authors: NotRequired[list[FigureView]]


class PointView(TypedDict):
    x: float
    y: float


class FighterCard(TypedDict):
    """A `veiled` fighter is hidden from the players, and has no wounds to show.

    A `trail` is where their latest move began and turned.
    """

    who: Who
    id: str
    name: str
    side: str
    face: Face
    wounds: int | None
    max_wounds: int | None
    out: str
    out_text: str
    place: PlaceView | None
    reach: float
    notes: list[str]
    conditions: list[FigureView]
    budget: list[FigureView]
    figures: list[FigureView]
    veiled: NotRequired[bool]
    trail: NotRequired[list[PointView]]


class FighterView(FighterCard):
    tactic: str
    adjustments: list[Annotated[Json, Adjustment]]


class RectangleView(PointView):
    width: float
    height: float


class AreaView(RectangleView):
    terrain: str
    name: NotRequired[str]


WallView = TypedDict(
    "WallView", {"from": PointView, "to": PointView, "door": NotRequired[Literal["open", "shut"]]}
)


class MapView(TypedDict):
    width: float
    height: float
    areas: NotRequired[list[AreaView]]
    walls: NotRequired[list[WallView]]
    grid: NotRequired[float]
    picture_key: NotRequired[str]
    picture_at: NotRequired[RectangleView]


class RollPart(TypedDict):
    label: str
    value: int
    rule: str


class BriefRoll(TypedDict):
    """A test has a `target`, and once rolled its `verdict`. A sum, once rolled, has its `total`.

    `type` is test, sum, chart or a game's own.
    """

    type: str
    label: str
    faces: list[int]
    sides: list[int]
    dice: str
    parts: list[RollPart]
    target: NotRequired[int]
    passed: NotRequired[bool]
    critical: NotRequired[bool]
    verdict: NotRequired[str]
    total: NotRequired[int]


class RollView(BriefRoll):
    who: Who
    bonus: int
    sum: str


class Prose(TypedDict, total=False):
    """A line's place in a passage. A line with none stands alone.

    It `opens` one, or is `working`, which follows the sentences. `text` is its sentence, if not the line's
    own. That begins with its `subject`, and `runs_on` if the next sentence about them may be joined to it.
    """

    opens: bool
    working: bool
    vivid: bool
    text: str
    subject: str
    runs_on: bool


class Line(TypedDict):
    kind: Literal["round", "turn", "roll", "event", "end"]
    key: str
    rule: str
    text: str
    who: NotRequired[Who]
    roll: NotRequired[RollView]
    prose: NotRequired[Prose]


class OptionView(TypedDict):
    value: Any
    label: str


class FieldView(OptionView):
    name: str
    type: FieldType
    options: list[OptionView]
    low: float
    high: float


class RefusalView(TypedDict):
    text: str
    rule: str


class OfferView(TypedDict):
    action: Json
    label: str
    rule: str
    target: Who | None
    fields: list[FieldView]
    refusal: RefusalView | None


class ChoiceQuestion(TypedDict):
    type: Literal["choice"]
    who: Who
    topic: str
    rule: str
    text: str
    offers: list[OfferView]
    suggested: NotRequired[Json]


class RollQuestion(TypedDict):
    """`rolled` are the faces so far of a roll that needs more dice, and `sides` the dice that it needs."""

    type: Literal["roll"]
    who: Who
    rule: str
    text: str
    roll: RollView | None
    rolled: list[int]
    sides: list[int]


class EndQuestion(TypedDict):
    type: Literal["end"]
    winner: str | None
    reason: str
    text: str


class NoQuestion(TypedDict):
    """The fight is `halted`, or waits for something that is `hidden` from the players."""

    type: Literal["halted", "hidden"]
    text: str


Question = ChoiceQuestion | RollQuestion | EndQuestion | NoQuestion


class FightView(TypedDict):
    """`halted` says why play cannot go on from here."""

    settings: dict[str, str]
    round: int
    order: list[Who]
    waiting: list[Who]
    acting: Who | None
    map: MapView | None
    fighters: list[FighterView]
    question: Question
    halted: NotRequired[str]


class Share(TypedDict):
    label: str
    chance: float


class MarkOdds(Share):
    key: str
    who: Who


class OutOdds(Share):
    why: str


class HarmOdds(TypedDict):
    who: Who
    name: str
    lost: list[tuple[int, float]]
    mean_lost: float
    out: list[OutOdds]


class ActionOddsView(TypedDict):
    """`fighters` are those who may be hurt, and `text` sums it all up in one line."""

    marks: list[MarkOdds]
    fighters: list[HarmOdds]
    text: str
