"""The rules of monster movement. The map and the arrow pad both use this one walk."""

from typing import Protocol

from companion.rules.state.pieces import Monster
from companion.rules.state.vocabulary import Direction, Footprint, Stop, Stride


class Guide(Protocol):
    """Answers questions about the board around one monster. If it cannot, it raises."""

    def arrow(self) -> Direction | Stop:
        """Where the rolled color points in the monster's room, or why it leads nowhere."""

    def go(self, direction: Direction, stride: Stride) -> Stop | None:
        """Take one step, or say what prevents it."""

    def with_target(self) -> bool:
        """Whether the monster shares its room with its living target."""


def walk(monster: Monster, guide: Guide) -> Stop:
    """Move one monster for one Monster Turn, and say why it stopped."""
    if monster.boss:
        return Stop.BOSS
    if monster.is_lurking:
        return Stop.LURKING
    if guide.with_target():
        return Stop.TARGET
    if monster.moves_by_hand:
        return Stop.READ_CARD

    stop, heading = _follow_arrows(monster, guide)
    dashes = monster.has(Footprint.FAST) and stop not in (Stop.TARGET, Stop.SLOW)
    if dashes and heading and guide.go(heading, Stride.FAST) is None and guide.with_target():
        return Stop.TARGET
    return stop


def _follow_arrows(monster: Monster, guide: Guide) -> tuple[Stop, Direction | None]:
    """Why the arrows ran out, and which way the monster last went."""
    heading: Direction | None = None
    while True:
        direction, stride = guide.arrow(), Stride.ARROW
        if isinstance(direction, Stop):
            return direction, heading
        if heading is None and monster.has(Footprint.CONTRARY):
            direction, stride = direction.opposite, Stride.CONTRARY
        if direction.opposite is heading:
            return Stop.RETRACE, heading
        if obstacle := guide.go(direction, stride):
            return obstacle, heading
        heading = direction
        if guide.with_target():
            return Stop.TARGET, heading
        if monster.has(Footprint.SLOW):
            return Stop.SLOW, heading
