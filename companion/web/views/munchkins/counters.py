"""Counters: steppers for one munchkin's numbers."""

from companion.i18n import isolated, signed
from companion.rules.commands.munchkins.stats import Adjust
from companion.rules.state.pieces import Player
from companion.rules.state.vocabulary import Counter
from companion.web.text.names import word
from companion.web.views.components import Button, Counts, Icon, Stepper, Value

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
        "skull" if player.dead and counter is Counter.HEALTH else _ICONS.get(counter),
        f"{count:+d}".replace("-", "−") if counter is Counter.GEAR else str(count),
        f"{player.name}: {word(counter)}" if named else "",
        tuple(token < count for token in range(most or 0)) if fits and not player.dead else (),
        Counts(f"{player.id} {counter}", count),
    )


def stepper(
    player: Player, counter: Counter, own: bool = True, in_sheet: bool = False, wide: bool = False
) -> Stepper:
    whose = "" if own else f" ({isolated(player.name)})"
    last_hit = counter is Counter.HEALTH and player.health <= 1
    return Stepper(
        value(player, counter, named=not in_sheet),
        word(counter),
        _steps(player.id, counter, -1, whose, held=not last_hit),
        _steps(player.id, counter, 1, whose, held=True),
        wide or counter is Counter.GOLD,
        _most(player, counter),
    )


def _steps(player: int, counter: Counter, sign: int, whose: str, held: bool) -> tuple[Button, ...]:
    gold = counter is Counter.GOLD
    return tuple(
        Button(
            signed(by) if gold else "+" if by > 0 else "−",
            Adjust(player, counter, by),
            name=f"{word(counter)} {by:+d}{whose}",
            repeats="held" if held else "tapped",
        )
        for by in sorted(sign * size for size in ((100, 500) if gold else (1,)))
    )


def _most(player: Player, counter: Counter) -> int | None:
    if counter is Counter.HEALTH:
        return player.max_health
    return max(0, player.max_move) if counter is Counter.MOVE else None
