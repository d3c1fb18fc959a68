"""One square of the map, and the pieces on it."""

from typing import Literal, NamedTuple

from companion.i18n import gettext as _
from companion.rules.combat.strength import monster_level
from companion.rules.commands.base import Intent
from companion.rules.state.dungeon import ENTRANCE, Room
from companion.rules.state.pieces import Monster, Piece, Pile, Player
from companion.rules.state.vocabulary import At, Color, Marker
from companion.web.drawing.dungeon import MOST_SPOTS, spots
from companion.web.text.names import name, square, word
from companion.web.views.base import Sheet, View
from companion.web.views.components import Icon

_PILE_SPOT = 32, 0, 16
_MOST_BESIDE_A_PILE = 2
_LONGEST_NAME = 13


class Token(NamedTuple):
    """A piece on the map. One without a `piece` is the "+2" for those that did not fit."""

    piece: int | None
    icon: Icon | None
    base: Color | None
    text: str
    number: int
    x: int
    y: int
    size: int


class Cell(View, frozen=True):
    """Tab stops only at the cell that is `focused`, and the arrow keys go on from there."""

    template = "dungeon/cell.html"

    at: At
    kind: Literal["room", "entrance", "sunlit", "dark"]
    name: str
    action: Intent | None
    focused: bool
    current: bool = False
    title: str = ""
    marker: Marker = Marker.NONE
    tokens: tuple[Token, ...] = ()

    @property
    def closes(self) -> bool:
        return not isinstance(self.action, Sheet | None)


def dark_cell(at: At, action: Intent | None) -> Cell:
    return Cell(at, "dark", f"{square(at)}: " + _("darkness"), action, focused=False)


def room_cell(
    at: At,
    room: Room,
    pieces: tuple[Piece, ...],
    numbers: tuple[int, ...],
    action: Intent | None,
    focused: bool,
    asked: bool,
) -> Cell:
    title = name(room) if room.name or room.entrance else ""
    marker = room.marker
    facts = [_("sunlit")] * room.sunlit + [word(marker)] * (marker is not Marker.NONE)
    where = ", ".join(filter(None, (square(at), title)))
    inside = ", ".join([*map(_told, pieces), *facts]) or _("empty")
    kind: Literal["entrance", "sunlit", "room"]
    kind = "entrance" if at == ENTRANCE else "sunlit" if room.sunlit else "room"
    shown = title if len(title) <= _LONGEST_NAME else title[: _LONGEST_NAME - 1] + "…"
    tokens = _tokens(pieces, numbers, inset=bool(title))
    return Cell(at, kind, f"{where}: {inside}", action, focused, asked, shown, marker, tokens)


def _told(piece: Piece) -> str:
    dead = isinstance(piece, Player) and piece.dead
    return _("%(name)s (dead)", name=name(piece)) if dead else name(piece)


def _tokens(pieces: tuple[Piece, ...], numbers: tuple[int, ...], inset: bool) -> tuple[Token, ...]:
    every = [(*_face(piece), number) for piece, number in zip(pieces, numbers, strict=True)]
    faces = [face for face in every if face[1] != "sack"]
    piles = [face for face in every if face[1] == "sack"][-1:]
    if inset or len(faces) > _MOST_BESIDE_A_PILE:
        faces, piles = faces + piles, []
    if len(faces) > MOST_SPOTS:
        faces.sort(key=lambda face: not face[-1])  # A mover must be found by its number.
        faces[MOST_SPOTS - 1 :] = [(None, None, None, f"+{len(faces) - MOST_SPOTS + 1}", 0)]
    crowd = [*zip(faces, spots(len(faces), inset) if faces else (), strict=True)]
    # From the right, no base covers its neighbour's level. From the left, no level covers a number.
    crowd = crowd if any(numbers) else crowd[::-1]
    return tuple(Token(*face, *spot) for face, spot in (*crowd, *((p, _PILE_SPOT) for p in piles)))


def monster_icon(monster: Monster) -> Icon:
    return "crown" if monster.boss else "monster"


def _face(piece: Piece) -> tuple[int | None, Icon | None, Color | None, str]:
    if isinstance(piece, Pile):
        return piece.id, "sack", None, ""
    if isinstance(piece, Monster):
        return piece.id, monster_icon(piece), piece.color, str(monster_level(piece) or "")
    if piece.dead:
        return piece.id, "skull", piece.color, ""
    return piece.id, piece.color, None, piece.name[0].upper()
