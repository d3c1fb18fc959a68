"""Events as sentences. Each module beside this one registers those of its area."""

from companion.rules.events import Event
from companion.rules.state.game import Game
from companion.web.text.narration import (  # noqa: F401
    combat,
    dice,
    dungeon,
    loot,
    monsters,
    movement,
    munchkins,
    table,
    time_limits,
    turns,
)
from companion.web.text.narration.base import Context, Rank, Sentence, sentence


def narrate(
    events: tuple[Event, ...],
    before: Game,
    after: Game,
    actor: int | None = None,
    only_news: bool = False,
) -> str:
    return " ".join(sentences(Context(events, before, after, actor), only_news))


def sentences(context: Context, only_news: bool = False) -> list[str]:
    """One action, with what matters most first, as a phone's top bar shows only the start.

    A player's changed numbers end the first sentence about that player.
    """
    changes = munchkins.changes(context)
    said = (_said(event, context) for event in context.events)
    news = [Sentence(each) if isinstance(each, str) else each for each in said if each]
    news = [each for each in news if not (only_news and each.rank is Rank.BOOKKEEPING)]
    subjects = {each.about for each in news}
    news += [Sentence(context.who(p), about=p) for p in changes if p not in subjects]
    news.sort(key=lambda each: each.rank)

    told: list[str] = []
    for text, rank, about in news:
        if about is not None and about in changes:
            told.append(f"{text.removesuffix('.')}: {changes.pop(about)}.")
        elif rank is not Rank.ASIDE or not told:
            told.append(text)
    return told


def _said(event: Event, context: Context) -> Sentence | str | None:
    try:
        return sentence(event, context)
    except LookupError:
        return None  # An imported file may put events together as no command does.
