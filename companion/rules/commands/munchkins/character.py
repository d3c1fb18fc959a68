"""A character's races, classes and sex, and the limits that come with them."""

from collections.abc import Mapping
from typing import Any, TypeVar

from companion.rules.commands import turns
from companion.rules.commands.base import Command, Decision
from companion.rules.commands.munchkins.counters import change
from companion.rules.commands.table import check_name, check_someone_stays
from companion.rules.events.table import PlayerEdited
from companion.rules.refusals import Refused, Why
from companion.rules.state.game import Game
from companion.rules.state.records import Id, PlayerFacts
from companion.rules.state.rule_sets import RuleSet
from companion.rules.state.vocabulary import Cause, Class, Counter, Race

MOST_KINDS = 2

_Kind = TypeVar("_Kind", Race, Class)


class EditPlayer(Command, frozen=True):
    """Change a player's facts. In the lobby and after the game, only the name can be changed."""

    player: Id
    facts: PlayerFacts

    @classmethod
    def offered(cls, game: Game) -> bool:
        return True

    def decide(self, decision: Decision) -> None:
        game, facts = decision.game, self.facts.given()
        player = game.player(self.player)
        if not game.in_play and facts.keys() != {"name"}:
            raise Refused(Why.NOT_NOW)
        if "name" in facts:
            check_name(game, facts["name"], but=player.id)
        if facts.get("away"):
            check_someone_stays(game, player.id)
        _check_in_this_game(game.rules, facts)
        classes, fewest = (
            facts.get("classes", player.classes) or (),
            game.rules.super_munchkin_classes,
        )
        if len(classes) < fewest and facts.get("super_munchkin"):
            decision.object(Why.SUPER_MUNCHKIN, classes=fewest)
        elif len(classes) < min(fewest, len(player.classes or ())) and player.super_munchkin:
            facts["super_munchkin"] = False
        if "races" in facts and not facts["races"] and player.half_breed:
            facts["half_breed"] = False

        decision.record(PlayerEdited(player.id, PlayerFacts(**facts)))
        # A change of 0 lifts the level to a new race's minimum.
        change(decision, player.id, Counter.LEVEL, 0, Cause.RACE)
        if facts.get("away") and game.in_player_turn and game.active == player.id:
            turns.pass_turn(decision)


class _Become(Command, frozen=True):
    """Add or remove one race or class. It sends no whole set, so two quick taps both count."""

    player: Id
    chosen: bool

    def _with(self, kinds: frozenset[_Kind] | None, kind: _Kind) -> frozenset[_Kind]:
        now = (kinds or frozenset()) - {kind} | frozenset([kind] * self.chosen)
        if len(now) > MOST_KINDS:
            raise Refused(Why.TOO_MANY_KINDS, most=MOST_KINDS)
        return now


class ChooseRace(_Become, frozen=True):
    race: Race

    def decide(self, decision: Decision) -> None:
        races = self._with(decision.game.player(self.player).races, self.race)
        EditPlayer(self.player, PlayerFacts(races=races)).decide(decision)


class ChooseClass(_Become, frozen=True):
    kind: Class

    def decide(self, decision: Decision) -> None:
        classes = self._with(decision.game.player(self.player).classes, self.kind)
        EditPlayer(self.player, PlayerFacts(classes=classes)).decide(decision)


def _check_in_this_game(rules: RuleSet, facts: Mapping[str, Any]) -> None:
    kinds = {*facts.get("races", ()), *facts.get("classes", ())}
    if not kinds <= {*rules.races, *rules.classes} or ("sex" in facts and not rules.sexes):
        raise Refused(Why.NOT_IN_THIS_GAME)
