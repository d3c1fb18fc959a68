"""What the table is doing, whose step that is, and the buttons that answer it."""

from enum import StrEnum, auto

from companion.i18n import gettext as _
from companion.rules.combat.strength import totals
from companion.rules.commands.combat import fights, results
from companion.rules.commands.combat.traps import SpringTrap
from companion.rules.commands.dice import EnterDie, RollTheRest, SkipStep
from companion.rules.commands.dungeon.mapmaking import FinishLayout
from companion.rules.commands.dungeon.moving import CrossJunk, FlyOverJunk, SettleJunk, UsePortal
from companion.rules.commands.loot.piles import ClearPile, Deal
from companion.rules.commands.loot.searching import Search, SettleSearch, finds_a_monster
from companion.rules.commands.monsters.roster import NewMonster, RemoveMonster, RollOwner
from companion.rules.commands.movement import AllMoved, EndTurn, RollMovement
from companion.rules.movement.turn import pad_is_open
from companion.rules.state.game import Game
from companion.rules.state.pieces import Monster, Pile
from companion.rules.state.values import replace
from companion.rules.state.vocabulary import Link, Purpose, Side
from companion.web.text.names import word
from companion.web.views.combat.cards import CardSheet
from companion.web.views.combat.encounter import taken_off
from companion.web.views.combat.fight import fight_step
from companion.web.views.combat.fighters import PassSheet
from companion.web.views.combat.results import RewardsSheet
from companion.web.views.combat.traps import rare_traps, trap_step
from companion.web.views.combat.winning import own_results
from companion.web.views.components import Button, Step, offered
from companion.web.views.dice import AllDiceSheet
from companion.web.views.dungeon.map import without_the_map
from companion.web.views.dungeon.passages import JunkSheet, PortalSheet
from companion.web.views.loot.piles import DealSheet, deal_button
from companion.web.views.movement.stage import monster_turn_buttons
from companion.web.views.munchkins.gold import BuySheet


class Stage(StrEnum):
    """The one thing that the table is doing."""

    TURN = auto()
    SEARCH = auto()
    JUNK = auto()
    TRAP = auto()
    ARRIVAL = auto()
    ENCOUNTER = auto()
    FIGHT = auto()
    RUNNING = auto()
    LAYOUT = auto()
    PLACING = auto()
    MONSTER_TURN = auto()


def stage_of(game: Game) -> Stage:
    if game.trap:
        return Stage.TRAP
    if game.arrival:
        return Stage.ARRIVAL
    if fight := game.fight:
        return Stage.RUNNING if fight.lost else Stage.FIGHT if totals(game) else Stage.ENCOUNTER
    if game.roll:
        return Stage.JUNK if game.roll.purpose is Purpose.JUNK else Stage.SEARCH
    if game.settings.map and game.in_play and not pad_is_open(game):
        if game.dungeon.laying_out:
            return Stage.LAYOUT
        if game.unplaced:
            return Stage.PLACING
    return Stage.MONSTER_TURN if game.in_monster_turn else Stage.TURN


def step(game: Game) -> Step:
    match stage_of(game):
        case Stage.TURN:
            return Step(_gold(Button(_("End turn"), EndTurn())), _looking_around(game))
        case Stage.MONSTER_TURN:
            return Step(*monster_turn_buttons(game))
        case Stage.LAYOUT:
            return Step(_gold(Button(_("Now the pieces"), FinishLayout())))
        case Stage.PLACING:
            return Step(plain=_not_on_the_board(game))
        case Stage.TRAP:
            return trap_step(game)
        case Stage.ARRIVAL if RollOwner.is_open(game):
            return Step(plain=Button(_("Let the app roll"), RollOwner()))
        case Stage.ARRIVAL:
            return Step(taken_off(game))
        case Stage.ENCOUNTER:
            return Step(answers=own_results(game))
        case Stage.RUNNING:
            return Step()
        case _ if RollTheRest.is_open(game):
            return Step(plain=Button(_("Let the app roll"), RollTheRest()), answers=_flying(game))
        case Stage.FIGHT:
            return fight_step(game)
        case Stage.SEARCH:
            label = _("Face it") if finds_a_monster(game) else _("Take it")
            return Step(_gold(Button(label, SettleSearch())))
        case Stage.JUNK:
            return Step(_gold(Button(_("Take it"), SettleJunk())), answers=_flying(game))


def rare_answers(game: Game) -> tuple[Button, ...]:
    """The step's other answers, which are under "More". There is always a way out."""
    stage, player = stage_of(game), game.main_player
    new_monster = None if player.dead else Button(_("New monster"), NewMonster(), "monster")
    trap = Button(_("Another trap") if game.trap else _("A trap!"), SpringTrap())
    end_turn, all_moved = Button(_("End turn"), EndTurn()), Button(_("All moved"), AllMoved())
    if stage is Stage.MONSTER_TURN:
        return (all_moved,) if RollMovement.is_open(game) else ()
    if stage in (Stage.LAYOUT, Stage.PLACING):
        return offered(game, without_the_map(), end_turn, all_moved)
    if stage is Stage.TURN:
        return offered(
            game,
            new_monster if game.rules.board else None,
            deal_button(game),
            Button(_("A Deal with gold"), DealSheet()) if Deal.is_open(game) else None,
            trap,
            Button(word(Link.JUNKY), JunkSheet() if player.at else CrossJunk())
            if CrossJunk.is_open(game)
            else None,
            Button(word(Link.PORTAL), PortalSheet()) if UsePortal.is_open(game) else None,
        )
    passable = results.PassFight.is_open(game) and not fights.against_boss(game)
    return offered(
        game,
        Button(_("Enter anyone's dice"), AllDiceSheet()) if EnterDie.is_open(game) else None,
        *(_other_endings(game) if stage in (Stage.ENCOUNTER, Stage.FIGHT) else ()),
        *(rare_traps(game) if stage is Stage.TRAP else ()),
        Button(_("Pass the fight on"), PassSheet()) if passable else None,
        new_monster,
        trap if stage in (Stage.FIGHT, Stage.TRAP) or RollOwner.is_open(game) else None,
        Button(_("Skip the rest"), fights.LeaveFight()) if stage is Stage.RUNNING else None,
        Button(_("Cancel"), SkipStep()),
        end_turn,
    )


def _gold(button: Button) -> Button:
    return replace(button, look="gold")


def _looking_around(game: Game) -> Button:
    if game.rules.board:
        return Button(_("Search"), Search() if Search.is_open(game) else None, "search")
    return Button(_("Sell"), BuySheet(game.active_player.id), "coin")


def _not_on_the_board(game: Game) -> Button | None:
    match game.unplaced[0]:
        case Monster(id=monster):
            return Button(_("It is not on the board"), RemoveMonster(monster), look="quiet")
        case Pile(id=pile):
            return Button(_("It is not on the board"), ClearPile(pile), look="quiet")
    return None


def _flying(game: Game) -> tuple[Button, ...]:
    return offered(game, Button(_("Fly over"), FlyOverJunk(), look="quiet"))


def _other_endings(game: Game) -> tuple[Button | None, ...]:
    boss, now = fights.against_boss(game), step(game)
    return (
        Button(_("Card"), CardSheet(Side.MUNCHKINS), "card")
        if game.roll or now.plain is None
        else None,
        *(
            replace(button, look="plain")
            for button in own_results(game)
            if button not in now.buttons
        ),
        None if boss else Button(_("It survives"), fights.LeaveFight()),
        None if boss else Button(_("Defeated without a kill"), results.Kill(spared=True)),
        Button(_("Won, with other rewards"), RewardsSheet(rolled=results.wins(game))),
    )
