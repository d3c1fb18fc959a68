"""Forms. Each holds a real command, with a blank in place of what the player will type."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, cast
from zlib import crc32

from msgspec import UNSET, Meta, Struct
from msgspec.structs import asdict

from companion.formats.reading import too_large
from companion.i18n import gettext as _
from companion.web.text.files import explain_file
from companion.web.views.base import Sheet, View
from companion.web.views.components import Button

MOST_MATCHES = 40

Letters = Annotated[str, Meta(max_length=80)]
"""What has been typed so far into a field that searches."""


class Blank(Struct, frozen=True):
    label: str
    value: str
    kind: Literal["text", "number", "signed", "time"]
    search: Sheet | None = None


def ask_text(label: str, value: str = "", search: Sheet | None = None) -> str:
    """A blank text field. It is cast to `str`, so that mypy checks the field that it fills.

    With `search`, each keystroke fetches that sheet, whose `Matches` replace those on this one.
    """
    return cast(str, Blank(label, value, "text", search))


def ask_number(label: str, value: int | None = None, signed: bool = False) -> int:
    shown = "" if value is None else str(value)
    return cast(int, Blank(label, shown, "signed" if signed else "number"))


def ask_time(label: str) -> str:
    return cast(str, Blank(label, "", "time"))


def sent_later() -> Any:
    """A placeholder for a field that the template's own inputs or a script will fill."""
    return Blank("", "", "text")


def flat_fields(record: Struct) -> Iterator[tuple[str, object]]:
    """A record's fields, with nested records flattened, as `web.forms.read` expects them."""
    for name, value in asdict(record).items():
        if isinstance(value, Struct) and not isinstance(value, Blank):
            yield from flat_fields(value)
        elif value is not UNSET:
            yield name, value


class Field(View, frozen=True):
    template = "components/field.html"

    form: str
    name: str
    blank: Blank
    matches: str = "matches"
    """The id of the list that its search fills."""


class Form(View, frozen=True):
    """It sends its button's command, or that of the choice that is picked.

    A button without a label is not drawn, and the form is sent as soon as it changes.
    """

    template = "components/form.html"

    button: Button
    choices: tuple[Button, ...] = ()
    legend: str = ""
    inline: bool = False
    names_choice: bool = False
    """Whether its button takes the label of the choice that is picked."""

    @property
    def blanks(self) -> dict[str, Blank]:
        fields = flat_fields(self.button.action) if self.button.action else ()
        return {name: value for name, value in fields if isinstance(value, Blank)}

    @property
    def fields(self) -> list[Field]:
        return [Field(self.id, name, blank) for name, blank in self.blanks.items()]

    @property
    def id(self) -> str:
        return "-".join([type(self.button.action).__name__, *self.blanks])

    def id_of(self, choice: Button) -> str:
        """A choice's id, made from what it does so that it stays picked when the list changes."""
        return f"{self.id}-{crc32(repr(choice.action).encode())}"


def one_of(choices: tuple[Button, ...]) -> Form:
    """A form with several choices. Its main button sends the picked one, by default the first."""
    main = Button(choices[0].label, choices[0].action, look="gold")
    return Form(main, choices, _("What"), names_choice=True) if len(choices) > 1 else Form(main)


class Picking(View, frozen=True):
    """A form of `Pick`s. They exist only on the phone, so the table's changes leave it alone."""

    template = "components/picking.html"

    button: Button
    parts: tuple[View, ...]
    other: Button | None = None


class Matches(View, frozen=True):
    template = "components/matches.html"

    buttons: tuple[Button, ...]
    id: str = "matches"


class Select(View, frozen=True):
    """It sends the command of the choice that is picked."""

    template = "components/select.html"

    label: str
    choices: tuple[Button, ...]
    chosen: str


class Upload(View, frozen=True):
    """A field for a JSON file, whose size the page checks before it is sent."""

    template = "components/upload.html"

    name: str
    label: str
    most_bytes: int

    @property
    def too_large(self) -> str:
        return explain_file(too_large(self.most_bytes))
