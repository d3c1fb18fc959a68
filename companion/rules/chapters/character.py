"""A character's races, classes and sex, and the limits that come with them."""

from collections.abc import Mapping
from typing import Any

from companion.rules.chapters import turns
from companion.rules.chapters.counters import change
from companion.rules.chapters.setup import check_name, check_someone_stays
from companion.rules.events.table import PlayerEdited
from companion.rules.game import Game
from companion.rules.play import Command, Play
from companion.rules.records import Id, PlayerFacts
from companion.rules.refusals import Refused, Why
from companion.rules.rule_sets import RuleSet
from companion.rules.words import Cause, Counter


class EditPlayer(Command, frozen=True):
    """A name can be corrected even after the game."""

    player: Id
    facts: PlayerFacts

    @classmethod
    def offered(cls, game: Game) -> bool:
        return True

    def decide(self, play: Play) -> None:
        game, facts = play.game, self.facts.given()
        player = game.player(self.player)
        if not game.in_play and facts.keys() != {"name"}:
            raise Refused(Why.NOT_NOW)
        if "name" in facts:
            check_name(game, facts["name"], but=player.id)
        if facts.get("away"):
            check_someone_stays(game, player.id)
        _check_in_this_game(game.rules, facts)
        classes = facts.get("classes", player.classes) or ()
        if len(classes) < game.rules.super_munchkin_classes:
            if facts.get("super_munchkin"):
                raise Refused(Why.SUPER_MUNCHKIN, classes=game.rules.super_munchkin_classes)
            if player.super_munchkin:
                facts["super_munchkin"] = False

        play.record(PlayerEdited(player.id, PlayerFacts(**facts)))
        change(play, player.id, Counter.LEVEL, 0, Cause.RACE)  # Up to a new race's lowest level.
        if facts.get("away") and game.in_player_turn and game.active == player.id:
            turns.pass_turn(play)


def _check_in_this_game(rules: RuleSet, facts: Mapping[str, Any]) -> None:
    kinds = {*facts.get("races", ()), *facts.get("classes", ())}
    if not kinds <= {*rules.races, *rules.classes} or ("sex" in facts and not rules.sexes):
        raise Refused(Why.NOT_IN_THIS_GAME)
