"""What the dice have brought, and changing that where a card says otherwise."""

from collections.abc import Iterator

from companion.i18n import gettext as _
from companion.i18n import listed, ngettext
from companion.rules.combat.strength import final_scores
from companion.rules.commands.combat import fights
from companion.rules.commands.combat.results import Kill, SettleFight, wins
from companion.rules.commands.combat.rewards import fearsome_to_ask, payable_bribe, rewards
from companion.rules.state.game import Game
from companion.rules.state.pieces import Player
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Deck
from companion.web.text import cards
from companion.web.text.names import name
from companion.web.views.base import Sheet, View, Viewer, require
from companion.web.views.components import Button, Line, Panel
from companion.web.views.forms import Form, ask_number


class Verdict(View, frozen=True):
    template = "combat/verdict.html"

    won: bool
    title: str
    lines: tuple[Line, ...]


def verdict(game: Game, asks: bool) -> Verdict:
    """Only the phone that has the buttons `asks` what is still unknown."""
    won, scores = wins(game), final_scores(game)
    tie = not won and scores and scores[0] == scores[1]
    lines = [*(_spoils(game) if won else _losses(game))]
    if tie:
        lines.insert(0, Line(_("It is lost, unless a power or a card breaks it.")))
    if asks and won and (unsaid := len(fearsome_to_ask(game))):
        if game.rules.board:
            ask = ngettext("Does its card say Fearsome?", "Does any card say Fearsome?", unsaid)
        else:
            ask = ngettext("Is it worth 2 levels?", "Is any worth 2 levels?", unsaid)
        lines.append(Line(ask, tone="question"))
    return Verdict(won, _("Victory!") if won else _("A tie") if tie else _("Defeat"), tuple(lines))


def _spoils(game: Game) -> Iterator[Line]:
    fight, due = game.the_fight, rewards(game)
    if fights.against_boss(game):
        yield Line(_("That wins the game."), "crown", "strong")
        return
    for player, levels in zip(game.munchkins, (due.main_levels, due.helper_levels), strict=False):
        if levels and not fearsome_to_ask(game):
            rise = _("Level %(old)s → %(new)s", old=player.level, new=player.level + levels)
            yield Line(f"{name(player)}: {rise}" if fight.helper else rise, "level", "strong")
    if due.treasures != 0:
        loot = cards.count(Deck.TREASURE, due.treasures, due.treasure_bonus)
        drawn = cards.facing(loot, Deck.TREASURE, due.face_up)
        text = _("%(name)s draws %(cards)s.", name=name(game.main_player), cards=drawn)
        yield Line(text, "sack", "strong")
    if promised := cards.finds(fight.bribe_gold, fight.bribe_treasures):
        paid = payable_bribe(game, due)
        short = "" if cards.finds(*paid) == promised else _("promised: %(loot)s", loot=promised)
        text = cards.share(game.player(fight.helper), *paid)
        yield Line(text, "sack" if fight.bribe_treasures else "coin", "strong", aside=short)
    if owners := [owner for monster in game.all_foes if (owner := game.player_of(monster.color))]:
        back = ngettext(
            "The base goes back to %(names)s.",
            "The bases go back to %(names)s.",
            len(owners),
            names=listed(dict.fromkeys(map(name, owners))),
        )
        yield Line(back, owners[0].color)


def _losses(game: Game) -> Iterator[Line]:
    if beaten := [name(monster) for monster, _how in game.the_fight.beaten]:
        yield Line(_("No rewards for %(monsters)s.", monsters=listed(beaten)), "sack")
    if game.rules.board:
        hits = ngettext("%(num)s hit", "%(num)s hits", len(game.foes))
        boss = [_("a level")] * fights.against_boss(game)
        for player in game.munchkins:
            deadly = player.health <= len(game.foes)
            cost = f"{name(player)}: {listed([hits, *boss])}"
            yield Line(
                cost, "skull" if deadly else "heart", "strong", aside=_("deadly") if deadly else ""
            )
        yield Line(_("Tap a die to change it."))


class RewardsSheet(Sheet, frozen=True):
    """With `rolled` it settles the dice on the table, and is void once they lose."""

    answers_step = True

    rolled: bool = False

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(fights.undecided(game) and (wins(game) or not self.rolled))
        due, (main, *helpers) = rewards(game), game.munchkins

        def levels(player: Player, count: int) -> int:
            return ask_number(_("Levels for %(name)s", name=name(player)), count)

        win = replace(
            SettleFight(as_won=True) if self.rolled else Kill(),
            main_levels=levels(main, due.main_levels),
            helper_levels=levels(helpers[0], due.helper_levels) if helpers else None,
            treasures=ask_number(_("Treasures in all"), due.treasures),
        )
        ways = (Button(_("Face down"), win), Button(_("Face up"), replace(win, face_up=True)))
        take = Button(_("Take the rewards"), win, look="gold")
        return Panel(_("Edit rewards"), (Form(take, () if due.face_up else ways, _("Treasures")),))


class LossSheet(Sheet, frozen=True):
    answers_step = True

    def view(self, game: Game, viewer: Viewer) -> Panel:
        require(SettleFight.is_open(game) and game.rules.board and not wins(game))
        main, *helpers = (
            ask_number(_("Hits for %(name)s", name=name(player)), len(game.foes))
            for player in game.munchkins
        )
        lose = SettleFight(as_won=False, main_hits=main, helper_hits=next(iter(helpers), None))
        return Panel(_("Defeat"), (Form(Button(_("Take the hits"), lose, look="gold")),))
