"""A finished game as a link that the BG Stats app reads. docs/formats.md has its fields."""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from urllib.parse import quote

from companion.rules.state.pieces import Player
from companion.rules.state.vocabulary import Edition
from companion.spelling import name_key
from companion.story.story import Story

_URL = "https://app.bgstatsapp.com/createPlay.html?data="
# BoardGameGeek's name and id of each game. The link cannot carry an expansion.
_GAMES = {
    Edition.QUEST: ("Munchkin Quest", 29678),
    Edition.BIG_BOX: ("Munchkin Quest", 29678),
    Edition.MUNCHKIN: ("Munchkin", 1927),
    Edition.STAR_MUNCHKIN: ("Star Munchkin", 4095),
}


def play_link(story: Story, identity: str, ended: float, role: Callable[[Player], str]) -> str:
    """`identity` is the same for every copy of the game, so that a second send is recognised."""
    game, (title, bgg_id) = story.game, _GAMES[story.game.settings.edition]
    # Someone who left and joined again has two careers, and is sent with the better one.
    best = {name_key(career.player.name): career for career in reversed(story.standings)}
    players = [
        {
            "name": career.player.name,
            "sourcePlayerId": name_key(career.player.name),
            "score": career.level,
            "rank": story.rank(career),
            "role": role(career.player),
            "winner": career.player.id in game.winners,
            "startPlayer": career.player.id == game.starter,
        }
        for career in sorted(best.values(), key=story.standings.index)
    ]
    play = {
        "sourceName": "Quest Companion",
        "sourcePlayId": identity,
        "playDate": datetime.fromtimestamp(ended, UTC).strftime("%Y-%m-%d %H:%M:%S"),
        "durationMin": round(story.chronicle.seconds / 60),
        "comments": game.line,
        "board": "Big Box" if game.settings.edition is Edition.BIG_BOX else "",
        "game": {
            "name": title,
            "sourceGameId": str(bgg_id),
            "bggId": bgg_id,
            "highestWins": True,
            "noPoints": False,
        },
        "players": players,
    }
    return _URL + quote(json.dumps(play, ensure_ascii=False, separators=(",", ":")), safe="")
