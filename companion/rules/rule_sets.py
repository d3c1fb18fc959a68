"""What differs between the boxes, as values."""

from dataclasses import dataclass

from companion.rules.words import Class, Color, Edition, Link, Race


@dataclass(frozen=True, slots=True)
class Settings:
    """A table's choices. The costs and the Ransacked modifier are printed only on the pieces."""

    edition: Edition = Edition.QUEST
    real_dice: bool = False
    map: bool = False
    pause: bool = True
    passage_cost: int = 1
    door_cost: int = 1
    entrance_cost: int = 1
    locked_cost: int = 3
    hidden_cost: int = 3
    ransacked_modifier: int = -2
    search_looted_out: bool = False


@dataclass(frozen=True, slots=True)
class RuleSet:
    colors: tuple[Color, ...]
    fewest_players: int
    races: tuple[Race, ...]
    classes: tuple[Class, ...]
    links: tuple[Link, ...]
    health: int
    move: int
    gold: int
    hand_limit: int = 5
    top_level: int = 10


QUEST = RuleSet(
    colors=(Color.RED, Color.BLUE, Color.GREEN, Color.YELLOW),
    fewest_players=2,
    races=(Race.ELF, Race.DWARF, Race.HALFLING),
    classes=(Class.WARRIOR, Class.WIZARD, Class.THIEF, Class.CLERIC),
    links=(Link.PASSAGE, Link.DOOR, Link.LOCKED, Link.HIDDEN, Link.WALL),
    health=4,
    move=3,
    gold=300,
)


def rule_set(settings: Settings) -> RuleSet:
    return {Edition.QUEST: QUEST}[settings.edition]
