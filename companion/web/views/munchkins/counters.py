"""Counters: steppers for one munchkin's numbers."""

from companion.i18n import isolated, signed
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.state.pieces import Player
from companion.rules.state.vocabulary import Counter
from companion.web.text.names import word
from companion.web.views.components import Button, Icon, Stepper, Value

MOST_TOKENS = 4

_ICONS: dict[Counter, Icon] = {
    Counter.HEALTH: "heart",
    Counter.MOVE: "foot",
    Counter.LEVEL: "level",
    Counter.GEAR: "sword",
    Counter.GOLD: "coin",
}


def value(player: Player, counter: Counter, named: bool = True, as_tokens: bool = False) -> Value:
    """Only one value on a page is `named` for each counter, so that it can be found by name."""
    count, most = player.count(counter), _most(player, counter)
    fits = as_tokens and most is not None and count <= most <= MOST_TOKENS
    return Value(
        f"{counter}-{player.id}",
        "skull" if player.dead and counter is Counter.HEALTH else _ICONS.get(counter),
        f"{count:+d}".replace("-", "−") if counter is Counter.GEAR else str(count),
        f"{player.name}: {word(counter)}" if named else "",
        tuple(token < count for token in range(most or 0)) if fits and not player.dead else (),
    )


def stepper(
    player: Player, counter: Counter, own: bool = True, in_sheet: bool = False, wide: bool = False
) -> Stepper:
    label, most = word(counter), _most(player, counter)
    whose = "" if own else f" ({isolated(player.name)})"

    def step(by: int) -> Button:
        fatal = counter is Counter.HEALTH and player.health + by <= 0
        return Button(
            signed(by) if counter is Counter.GOLD else "+" if by > 0 else "−",
            Adjust(player.id, counter, by),
            name=f"{label} {by:+d}{whose}",
            repeats="tapped" if fatal else "held",
        )

    sizes = (100, 500) if counter is Counter.GOLD else (1,)
    return Stepper(
        value(player, counter, named=not in_sheet),
        label,
        tuple(step(-size) for size in reversed(sizes)),
        tuple(step(size) for size in sizes),
        wide or counter is Counter.GOLD,
        most,
    )


def _most(player: Player, counter: Counter) -> int | None:
    if counter is Counter.HEALTH:
        return player.max_health
    return max(0, player.max_move) if counter is Counter.MOVE else None
