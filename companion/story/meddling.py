"""Who helped and who hindered whom in fights."""

from collections.abc import Mapping

from companion.rules.state.game import Game
from companion.rules.state.records import Modifier
from companion.story.careers import Career


class Meddling:
    """Cards are credited when their fight ends or is passed on, as some are taken back before."""

    def __init__(self, careers: Mapping[int, Career]) -> None:
        self._careers = careers
        self._credited: set[int] = set()
        self._own_cards: set[int] = set()
        """The cards that were played by someone who was in the fight at the time."""
        self._drawn_by: int | None = None
        self._sent_by: dict[int, int] = {}
        """For each monster that a player added to someone else's fight, that player."""

    def card_played(self, game: Game, card: Modifier) -> None:
        fight = game.fight
        if fight and card.by in fight.players and card.monster in (None, *fight.monsters):
            self._own_cards.add(card.id)

    def monster_drawn(self, game: Game, by: int | None) -> None:
        self._drawn_by = by if game.fight and by not in game.fight.players else None

    def monster_appeared(self, game: Game, monster: int) -> None:
        if game.arrival and self._drawn_by and self._drawn_by in self._careers:
            self._sent_by[monster] = self._drawn_by

    def credit(self, game: Game, helper: int | None = None) -> tuple[Modifier, ...]:
        """Credit what no earlier fight has had, and return the cards among it.

        Help counts once, however it was given.
        """
        if not (fight := game.fight):
            return ()
        enhancers = (card for monster in game.all_foes for card in monster.enhancers)
        cards = tuple(c for c in (*fight.one_shots, *enhancers) if c.id not in self._credited)
        self._credited |= {card.id for card in cards}
        helpers = {helper} if helper else set()
        saboteurs = [self._sent_by.pop(m.id) for m in game.all_foes if m.id in self._sent_by]
        for card in cards:
            if card.by and card.by in self._careers and card.id not in self._own_cards:
                if card.hurts:
                    saboteurs.append(card.by)
                elif card.amount:
                    helpers.add(card.by)
        for player in helpers - {fight.main}:
            self._careers[player].helped[fight.main] += 1
        for player in (each for each in saboteurs if each != fight.main):
            self._careers[player].sabotaged[fight.main] += 1
        return cards
