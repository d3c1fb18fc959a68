"""Every screen and sheet, in everyday and in crowded states: for the fit test and contact sheets.

A tour plays a table through the rules, and yields a scene wherever there is something to look at.
"""

from functools import partial

from tests.support.gallery import board, fights, tours, tv

_TWICE = (
    *(tours.lobby, tours.turns, tours.sheets),
    *(fights.bases, fights.fights, fights.mobs, fights.card_fights, fights.searches),
    fights.minding,
    *(
        board.walking,
        board.a_tile_to_copy,
        board.new_life,
        board.warnings,
        board.monster_turn,
        board.without_a_map,
        tv.tv_story,
    ),
)
TOURS = {
    **{
        tour.__name__.replace("_", "-") + "-crowded" * crowded: partial(tour, crowded=crowded)
        for tour in _TWICE
        for crowded in (False, True)
    },
    "card-games": tours.card_games,
    "pages": tours.pages,
    "lessons": tours.lessons,
    "tv-play": tv.tv_play,
    "tv-rich-players": tv.tv_rich_players,
    "tv-full-house": tv.tv_full_house,
}
