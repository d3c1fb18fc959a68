"""What the box learns from a change to a game, whether that is an action or its undoing."""

from collections.abc import Iterator

from companion.rules.state.box import Box, Card, Key
from companion.rules.state.dungeon import UNKNOWN_ROOM, Room
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster
from companion.rules.state.values import replace


def teaches(before: Game, after: Game) -> bool:
    return any(was.name or now.name for was, now in _changed(before, after))


def lessons(box: Box, before: Game, after: Game) -> dict[Key, Card | None]:
    """The box's cards that change. None stands for one that is forgotten."""
    learned: dict[Key, Card | None] = {}
    for was, now in _changed(before, after):
        kept, renamed = box.cards.get(now.card.key), was.card.key != now.card.key
        if renamed and was.recalled and was.card.key in box.cards and _was_wrong(was, now, after):
            learned[was.card.key] = _unlearn(box.cards[was.card.key], was.recalled, was.card)
        if now.name and kept:
            since = (now.recalled or type(kept)(now.name)) if renamed else was.card
            learned[kept.key] = _updated(kept, since, now.card)
        elif now.name and renamed:
            learned[now.card.key] = now.card
    return {key: card for key, card in learned.items() if card != box.cards.get(key)}


def _changed(before: Game, after: Game) -> Iterator[tuple[Monster, Monster] | tuple[Room, Room]]:
    if before.monsters is not after.monsters:
        for monster in after.monsters:
            was = before.find_monster(monster.id)
            if was and was is not monster and was.card != monster.card:
                yield _as_printed(was), _as_printed(monster)
    if before.dungeon.rooms is not after.dungeon.rooms:
        for at, room in after.dungeon.rooms.items():
            tile = before.dungeon.rooms.get(at)
            if tile and tile is not room and tile.number == room.number:
                yield tile, room
    if before.unmapped_room is not after.unmapped_room:
        yield before.unmapped_room, after.unmapped_room


def _as_printed(monster: Monster) -> Monster:
    """The monster with the level on its card, since being the Boss replaces that level."""
    if not monster.boss:
        return monster
    return replace(monster, level=monster.recalled.level if monster.recalled else None)


def _was_wrong(was: Monster | Room, now: Monster | Room, after: Game) -> bool:
    """Whether a piece's old name was a mistake, so that the box should unlearn it.

    It was no mistake if another piece still has that name, or if a munchkin without a map has only
    walked on to another room.
    """
    walked_on = now is after.unmapped_room and (now is UNKNOWN_ROOM or now.name)
    others: list[Monster | Room] = [*after.monsters, *after.dungeon.rooms.values()]
    return not walked_on and all(other.card.key != was.card.key for other in others)


def _unlearn(kept: Card, recalled: Card, taught: Card) -> Card | None:
    """The box's card without the facts that a wrongly named piece put there, or None if empty."""
    had, has = recalled.said(), kept.said()
    wrong = {fact for fact in had.keys() | has.keys() if has.get(fact) == taught.said().get(fact)}
    said = {fact: v for fact, v in has.items() if fact not in wrong}
    said |= {fact: had[fact] for fact in wrong & had.keys()}
    return kept.of(kept.name, said) if said else None


def _updated(kept: Card, since: Card, now: Card) -> Card:
    """The box's card with only this table's changes, so that other corrections are kept."""
    old, new = since.said(), now.said()
    changed = {fact for fact in old.keys() | new.keys() if old.get(fact) != new.get(fact)}
    said = {fact: value for fact, value in kept.said().items() if fact not in changed}
    name = kept.name if since.name == now.name else now.name
    return now.of(name, said | {fact: new[fact] for fact in changed & new.keys()})
