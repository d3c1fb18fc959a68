"""The few parts that every screen and sheet is made of."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

from companion.i18n import gettext as _
from companion.rules.commands.base import Command
from companion.rules.state.game import Game
from companion.rules.state.vocabulary import Color, Direction, Footprint
from companion.service.requests import Request
from companion.web.views.base import Sheet, View

Icon = (
    Color
    | Footprint
    | Literal["heart", "foot", "coin", "level", "sword", "skull", "monster", "card", "crown"]
    | Literal["sack", "d5", "search", "undo", "dots", "menu", "check", "scan", "close"]
    | Literal["arrow", "barred", "pencil"]
)
Look = Literal["plain", "gold", "quiet", "danger", "offered"]


class Url(Struct, frozen=True):
    url: str


class Dismiss(Struct, frozen=True):
    """Close the sheet, and do nothing else."""


ButtonAction = Command | Request | Sheet | Url | Dismiss


class Way(Struct, frozen=True):
    """An arrow by the board's sides, which each phone turns with its map."""

    side: Direction
    look: Literal["arrow", "barred", "leap"] = "arrow"


class Picture(NamedTuple):
    icon: Icon
    color: Color | None = None


class Button(View, frozen=True):
    """Without an action it is disabled. With `pressed` it is a chip, which shows a choice."""

    template = "components/button.html"

    label: str
    action: ButtonAction | None
    icon: Icon | None = None
    look: Look = "plain"
    hint: str = ""
    name: str = ""
    """What a screen reader says, where the label alone is too little."""
    pressed: bool | None = None
    repeats: Literal["tapped", "held"] | None = None
    """A stepper's button counts every quick tap, and may also repeat while it is held."""
    stays: bool | None = None
    """Whether its sheet stays open. Unless this says, it does for chips and steppers."""
    way: Way | None = None
    pictures: tuple[Picture, ...] = ()
    """A row of them, above the label."""

    @property
    def url(self) -> str | None:
        return self.action.url if isinstance(self.action, Url) else None

    @property
    def closes(self) -> bool:
        usually = self.repeats or self.pressed is not None
        lingers = usually if self.stays is None else self.stays
        return isinstance(self.action, Command | Request | Dismiss) and not lingers


def offered(game: Game, *buttons: Button | None) -> tuple[Button, ...]:
    """Those of the buttons whose command the rules take now."""
    return tuple(
        button
        for button in filter(None, buttons)
        if not isinstance(button.action, Command) or button.action.is_open(game)
    )


def not_now() -> Button:
    return Button(_("Not now"), Dismiss(), look="quiet")


class Step(NamedTuple):
    """The action bar's buttons for the current step."""

    main: Button | None = None
    plain: Button | None = None
    answers: tuple[Button, ...] = ()
    """Ways to end the step that rank with `main`, or stand in its place."""

    @property
    def buttons(self) -> tuple[Button, ...]:
        return tuple(filter(None, (self.plain, *self.answers, self.main)))


class Pick(View, frozen=True):
    """A choice in a form. It is made on the phone, and sent with the rest of the form."""

    template = "components/pick.html"

    field: str
    value: str
    face: Button
    picked: bool = False
    just_one: bool = False
    otherwise: str = ""
    """What the field is sent as while none of its choices is picked."""


class Fold(View, frozen=True):
    """Rare parts of a form, behind their title. The page writes what is picked under it."""

    template = "components/fold.html"

    title: str
    parts: tuple[View, ...]


class Buttons(View, frozen=True):
    template = "components/buttons.html"

    buttons: tuple[Button | Pick, ...]
    title: str = ""
    layout: Literal["one", "two", "three", "five", "six", "chips", "row", "helpers", "last"] = "two"
    aside: str = ""
    """A `row` has its title to the left, and this under it. The `last` stay in a sheet's view."""


class Counts(NamedTuple):
    """Which player's counter a number is, for the page to add the taps that are on their way."""

    of: str
    now: int


class Value(View, frozen=True):
    """A number by its icon. `tokens` draws it instead as so many pieces, full or spent."""

    template = "components/value.html"

    icon: Icon | None
    number: str
    name: str = ""
    tokens: tuple[bool, ...] = ()
    counts: Counts | None = None
    unsure: bool = False


class Stepper(View, frozen=True):
    template = "components/stepper.html"
    regions = ("value",)

    value: Value
    caption: str
    less: tuple[Button, ...]
    more: tuple[Button, ...]
    wide: bool = False
    out_of: int | None = None


def plus_minus(
    name: str, number: str, by: Callable[[Literal[-1, 1]], Command], caption: str = ""
) -> Stepper:
    less = Button("−", by(-1), name=f"{name} -1", repeats="tapped")
    more = Button("+", by(1), name=f"{name} +1", repeats="tapped")
    return Stepper(Value(None, number), caption or name, (less,), (more,), wide=True)


class Row(View, frozen=True):
    """Parts side by side, which share the width."""

    template = "components/row.html"
    regions = ("parts",)

    parts: tuple[View, ...]


class Banner(View, frozen=True):
    """With a color it is filled with it: this is the phone's moment."""

    template = "components/banner.html"

    title: str
    color: Color | None = None
    aside: str = ""


class Rolled(View, frozen=True):
    """A banner in the Monster Die's color. The die tumbles when `throw` is new."""

    template = "components/rolled.html"

    color: Color | None
    title: str
    detail: str
    throw: str
    name: str = ""
    opens: Button | None = None
    lead: str = ""


class Compass(View, frozen=True):
    """Buttons on a room's four sides. The `corners` stay where they are as it turns."""

    template = "components/compass.html"

    sides: Mapping[Direction, tuple[View, ...]]
    middle: View | None = None
    corners: tuple[View | None, ...] = ()
    color: Color | None = None
    look: Literal["", "tile", "links"] = ""


class Stack(View, frozen=True):
    """A stage that is its parts, one under the other."""

    template = "components/stack.html"
    regions = ("parts",)

    parts: tuple[View, ...]


def stack(*parts: View | None) -> Stack:
    return Stack(tuple(filter(None, parts)))


class Line(View, frozen=True):
    """A sentence, and perhaps the colors that it ends in."""

    template = "components/line.html"

    text: str
    icon: Icon | None = None
    tone: Literal["soft", "strong", "question", "stakes"] = "soft"
    colors: tuple[Color, ...] = ()
    aside: str = ""


class Panel(View, frozen=True):
    """What a sheet shows. Only its last block may hold a gold button, which stays in reach."""

    template = "components/panel.html"

    title: str
    blocks: tuple[View | None, ...]
    icon: Icon | None = None
    aside: str = ""
    """The number that the sheet covers, and needs."""


class OpenSheet(View, frozen=True):
    """It asks for itself again at `url` whenever the table changes."""

    template = "components/sheet.html"

    id: str
    url: str | None
    seq: int
    step: int
    last_tap: str
    content: View
