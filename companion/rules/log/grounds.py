"""What an action's outcome owed to the rest of the game: places, lives, facts and options.

The log holds outcomes, so the commands cannot be asked again. Instead each event names what its
command looked at, and an action stands if that is the same with and without the undone one.
"""

from functools import singledispatch

from companion.rules.combat.strength import (
    dice_due,
    fighter_dice,
    monster_level,
    run_bonus,
    totals,
    wins_ties,
)
from companion.rules.commands import night, turns
from companion.rules.commands.combat import fights
from companion.rules.commands.combat.rewards import has_company, rewards
from companion.rules.commands.dungeon.travel import adjacent_rooms
from companion.rules.commands.loot.searching import by_the_room, is_searching
from companion.rules.commands.monsters.bases import free_bases, free_colors, may_be_crowded_out
from companion.rules.commands.movement import map_plan, pad_is_open
from companion.rules.commands.munchkins.effects import MOST_EFFECTS
from companion.rules.events import (
    Event,
    combat,
    dice,
    dungeon,
    loot,
    monsters,
    movement,
    munchkins,
    table,
    traps,
)
from companion.rules.events.night import LastRoundCalled
from companion.rules.events.turns import StepSkipped, TurnEnded, TurnStarted
from companion.rules.log.replay import Replayed
from companion.rules.movement import pad
from companion.rules.movement.mapped import Question
from companion.rules.state.dungeon import UNKNOWN_ROOM
from companion.rules.state.game import Game
from companion.rules.state.vocabulary import Cause, Class, Counter, Direction, Ending, Exit, Purpose


def stand(replayed: Replayed) -> bool:
    entry, other = replayed.entry, replayed.before
    game, events = entry.before, entry.action.events
    if game.in_play != other.in_play and not _only_renames(events):
        return False
    if game.in_monster_turn and entry.moves_flow and _walks(game) != _walks(other):
        return False
    if (_search(game), _search(entry.after)) != (_search(other), _search(replayed.after)):
        return False
    for event in events:
        if _grounds(event, game) != _grounds(event, other):
            return False
        if event is not events[-1]:
            game, other = event.apply(game), event.apply(other)
    return True


def _only_renames(events: tuple[Event, ...]) -> bool:
    return all(
        isinstance(event, table.PlayerEdited) and event.facts.given().keys() == {"name"}
        for event in events
    )


def _search(game: Game) -> object:
    """What a search on the table follows."""
    return is_searching(game) and (by_the_room(game), game.here.marker)


def _here(game: Game) -> object:
    """The munchkin that the turn or the fight is about, and the monsters in the room."""
    player = game.main_player
    return player.id, player.dead, player.at, [m.id for m in game.monsters_in(player.at)]


def _fighters(game: Game) -> object:
    fight = game.fight
    places = [(p.id, p.dead, p.at) for p in game.munchkins]
    return fight and (places, fight.monsters, fight.lost, fights.against_boss(game))


def _refuges(game: Game) -> object:
    fighters = game.fight.fighters if game.fight else ()
    rooms = (fights.refuge(game, fighter) for fighter in fighters)
    return [(room, room in game.dungeon.rooms) for room in rooms]


def _homes(game: Game) -> object:
    return [fighter.came_from in game.dungeon.rooms for fighter in game.the_fight.fighters]


def _walks(game: Game) -> object:
    """What a Monster Turn asks or answers."""
    mapped = map_plan(game)
    if isinstance(mapped, Question):
        return mapped.about, mapped.monster.id, mapped.at, mapped.side
    return mapped, game.settings.map


def _bases(game: Game) -> object:
    """The free colors or, with none, the monsters that could make way."""
    return free_colors(game) or [(m.id, monster_level(m)) for m in may_be_crowded_out(game)]


def _ways(game: Game) -> object:
    """All that a route is chosen by. The log does not say where it was meant to end."""
    board, lairs = game.dungeon, {monster.at for monster in game.monsters}
    known = board.rooms.keys(), board.links, board.portals, lairs, game.must_run
    settings = game.settings
    doors = settings.door_cost, settings.locked_cost, settings.hidden_cost
    return game.active_player.at and (known, doors, settings.entrance_cost), settings.passage_cost


@singledispatch
def _grounds(event: Event, game: Game) -> object:
    """Read just before the event applies."""
    return None


# The table


@_grounds.register
def _(event: table.SettingsChanged, game: Game) -> object:
    walked = game.in_monster_turn and event.settings.map and game.the_monster_turn.trails
    return walked, game.dungeon.fully_explored


@_grounds.register
def _(event: table.PlayerJoined, game: Game) -> object:
    rules, taken = game.rules, {player.name.casefold() for player in game.players}
    seat = event.color in rules.colors, game.player_of(event.color), event.name.casefold() in taken
    numbers = game.settings.starting_level, rules.health, rules.move, rules.gold
    return seat, numbers, game.in_play and game.settings.map


@_grounds.register
def _(event: table.PlayerRecolored, game: Game) -> object:
    return event.color in game.rules.colors


@_grounds.register
def _(event: table.PlayerLeft, game: Game) -> object:
    player = game.player(event.player)
    owned = [monster.id for monster in game.monsters if monster.color is player.color]
    busy = player.id == game.active, bool(game.fight and player.id in game.fight.players)
    return busy, any(p is not player for p in game.present), owned and (owned, free_colors(game))


@_grounds.register
def _(event: table.PlayerEdited, game: Game) -> object:
    player, facts = game.player(event.player), event.facts.given()
    taken = {other.name.casefold() for other in game.players if other is not player}
    leaving = facts.get("away") and (
        game.in_player_turn and game.active == player.id,
        any(other is not player for other in game.present),
    )
    classes = facts.get("classes", player.classes) or ()
    unfit = len(classes) < game.rules.super_munchkin_classes
    demoted = unfit and (player.super_munchkin or facts.get("super_munchkin", False))
    kinds = "races" in facts and player.races, "classes" in facts and player.classes
    return facts.get("name", "").casefold() in taken, leaving, demoted, kinds


@_grounds.register
def _(event: table.GameStarted, game: Game) -> object:
    return [player.away for player in game.players]


@_grounds.register
def _(event: table.GameEnded, game: Game) -> object:
    if event.ending is Ending.POINTS:
        return night.is_overtime(game)
    return event.ending is Ending.MONSTERS_WIN and all(player.dead for player in game.players)


@_grounds.register
def _(event: LastRoundCalled, game: Game) -> object:
    return game.finish_by, game.last_round


# Turns and dice


@_grounds.register
def _(event: TurnStarted, game: Game) -> object:
    player = game.player(event.player)
    returning = [p.id for p in game.players if p.dead and (p is player or not game.rules.board)]
    room = player.at, [monster.id for monster in game.monsters_in(player.at)]
    return (
        returning,
        player.empty_handed,
        player.away,
        room,
        game.in_play and turns.next_player(game).id,
    )


@_grounds.register
def _(event: TurnEnded, game: Game) -> object:
    return night.is_final_turn(game)


@_grounds.register
def _(event: StepSkipped, game: Game) -> object:
    return _fighters(game), game.active_player.dead


@_grounds.register
def _(event: dice.MonsterDieRolled, game: Game) -> object:
    owner = game.player_of(event.color)
    if event.purpose is Purpose.MOVEMENT:
        return owner and owner.id, _walks(event.apply(game)), bool(pad.movers(game)), game.uses_pad
    return owner and owner.id, event.purpose is Purpose.OWNER and free_colors(game)


@_grounds.register
def _(event: dice.DiceRolled, game: Game) -> object:
    settings = game.settings
    particular: object
    if event.purpose is Purpose.FIGHT:
        thrown = [fighter_dice(game, fighter) for fighter in game.the_fight.fighters]
        owners = [(monster.color, monster.dice) for monster in game.foes]
        particular = totals(game), thrown, owners, game.the_fight.announced or settings.pause
    elif event.purpose is Purpose.SEARCH:
        particular = by_the_room(game), game.here.no_search, settings.search_looted_out
    elif event.purpose is Purpose.JUNK:
        particular = _ways(game), game.all_tiles_laid
    else:
        particular = _refuges(game), game.the_fight.fighter(event.player).cornered
    return particular, settings.real_dice, _here(game), _fighters(game)


# Munchkins


@_grounds.register
def _(event: munchkins.CounterChanged, game: Game) -> object:
    player, fight = game.player(event.player), game.fight
    if event.cause is Cause.DIVINE:
        return [p.id for p in game.present if p.is_a(Class.CLERIC) and not p.dead]
    if event.cause in (Cause.PURCHASE, Cause.HEALING):
        in_combat = bool(fight and fight.counted and player.id in fight.players)
        return player.dead, in_combat, event.cause is Cause.PURCHASE and game.active == player.id
    if exempt := game.rules.only_one_unless.get(event.counter):
        return event.by > 0 and player.count(event.counter) + event.by > 1 and player.is_a(exempt)
    if event.counter is Counter.MOVE:
        leaves = event.by < 0 and game.unmapped_room != UNKNOWN_ROOM and game.can_act
        return event.cause is Cause.MOVING and game.has_moved, leaves
    if event.counter is Counter.LEVEL:
        return player.dead and not game.rules.board
    return event.counter in (Counter.HEALTH, Counter.MAX_HEALTH) and player.dead


@_grounds.register
def _(event: munchkins.PlayerDied, game: Game) -> object:
    fight = game.fight
    killer = fight.monsters[:1] if fight and event.player in fight.players else ()
    return killer, event.cause is Cause.ON_PURPOSE and game.active == event.player


@_grounds.register
def _(event: munchkins.PlayerReturned, game: Game) -> object:
    return event.cause is Cause.RETURN and game.settings.map


@_grounds.register
def _(event: munchkins.CardsOwed, game: Game) -> object:
    return event.cause is Cause.RETURN and game.settings.cards_dealt


@_grounds.register
def _(event: munchkins.EffectBegan, game: Game) -> object:
    return len(game.player(event.player).effects) < MOST_EFFECTS


# Monsters


@_grounds.register
def _(event: monsters.MonsterDrawn, game: Game) -> object:
    original = game.find_monster(event.copy_of)
    return _here(game), _fighters(game), game.settings.real_dice, original is None


@_grounds.register
def _(event: monsters.MonsterAppeared, game: Game) -> object:
    if event.cause is Cause.CORRECTION and event.color:
        turn = game.monster_turn
        reopens = bool(turn and turn.color and not (turn.open or turn.trails or game.monsters))
        return bool(game.player_of(event.color)), free_bases(game, event.color) > 0, reopens
    free, original = free_colors(game), game.find_monster(game.the_arrival.copy_of)
    choice = event.color in free, game.the_arrival.rolled in free or len(free) == 1
    return choice, _here(game), original and (original.card, original.enhancers)


@_grounds.register
def _(event: monsters.MonsterEdited, game: Game) -> object:
    facts, fight = event.facts.given().keys(), game.fight
    if facts == {"level"}:
        return bool(fight and fight.counted)
    monster = game.monster(event.monster)
    return facts == {"footprints"} and monster.footprints, facts == {"passes"} and monster.passes


@_grounds.register
def _(event: monsters.MonsterNamed, game: Game) -> object:
    return game.monster(event.monster).card, game.monster(event.monster).recalled


@_grounds.register
def _(event: monsters.MonsterRebased, game: Game) -> object:
    return bool(game.player_of(event.color)), free_bases(game, event.color) > 0


@_grounds.register
def _(event: monsters.MonsterLeft, game: Game) -> object:
    if event.why in (Exit.KILLED, Exit.DEFEATED):
        return _fighters(game)
    return event.why is Exit.CROWDED_OUT and _bases(game)


# Combat


@_grounds.register
def _(event: combat.FightBegan, game: Game) -> object:
    mob = [(m.at, m.level is None) for m in map(game.monster, event.monsters)]
    return _here(game), mob, game.unmapped_room != UNKNOWN_ROOM


@_grounds.register
def _(event: combat.MonsterJoined | combat.MonsterWithdrew, game: Game) -> object:
    return _fighters(game), game.monster(event.monster).at


@_grounds.register
def _(event: combat.FightCounted | combat.BribeAgreed, game: Game) -> object:
    return fights.undecided(game)


@_grounds.register
def _(event: combat.FightPassed, game: Game) -> object:
    player = game.player(event.player)
    return _fighters(game), player.dead, player.away, player.at


@_grounds.register
def _(event: combat.HelpOffered, game: Game) -> object:
    player, withdrawn = game.player(event.offer.player), game.the_fight.offer(event.offer.player)
    return _fighters(game), player.dead, player.away, event.withdrawn and withdrawn


@_grounds.register
def _(event: combat.HelperChosen, game: Game) -> object:
    if helper := game.find_player(event.player):
        able = helper.dead, helper.away, helper.at, fights.can_reach(game, helper)
        return able, _fighters(game), _homes(game)
    return _fighters(game), _homes(game)


@_grounds.register
def _(event: combat.FighterChanged, game: Game) -> object:
    if event.room_dice:
        fighter = game.the_fight.fighter(event.player)
        return fights.undecided(game), fighter.room_dice, dice_due(game, fighter)
    here = game.player(event.player).at
    next_door = here and event.runs_to and event.runs_to in adjacent_rooms(game.dungeon, here)
    running = bool(fights.chasers_of(game, event.player))
    rolls = event.runs_to and (fights.still_running(game), game.the_fight.fighter(event.player))
    return running, next_door, rolls


@_grounds.register
def _(event: combat.ModifierPlayed, game: Game) -> object:
    fight, target = game.fight, game.find_monster(event.modifier.monster)
    family = None if not target or game.rules.board else target.copy_of or target.id
    twins = [m.id for m in game.monsters if family and family in (m.id, m.copy_of)]
    return target is None and fights.undecided(game), twins, bool(fight and fight.announced)


@_grounds.register
def _(event: combat.ModifierTakenBack, game: Game) -> object:
    return event.apply(game) == game


@_grounds.register
def _(event: combat.RollAnnounced | combat.RollCalledOff, game: Game) -> object:
    return totals(game), game.settings.pause


@_grounds.register
def _(event: combat.FightSettled, game: Game) -> object:
    reckoning = (totals(game), wins_ties(game)) if event.totals or not event.won else None
    if not event.won:
        return _fighters(game), reckoning
    helper = game.find_player(game.the_fight.helper)
    shares = helper and (helper.is_a(*game.rules.door_for_helping), game.settings.helper_wins)
    fight = game.the_fight
    bases = [monster.color for monster in game.all_foes]
    bribe = fight.bribe_gold, fight.bribe_treasures
    return _fighters(game), reckoning, rewards(game), shares, bases, bribe


@_grounds.register
def _(event: combat.RanAway | combat.SidekickSacrificed, game: Game) -> object:
    runner = game.the_fight.fighter(event.player)
    return fights.still_running(game), runner, run_bonus(game, runner), _refuges(game)


@_grounds.register
def _(event: combat.FightClosed, game: Game) -> object:
    ending = [fights.used_up(game, player) for player in game.munchkins]
    return _fighters(game), _refuges(game), [monster.at for monster in game.foes], ending


@_grounds.register
def _(event: traps.TrapSprung, game: Game) -> object:
    here = game.main_player.at
    company = [p.id for p in game.present if here and p.at == here and not p.dead]
    return company, _here(game), _fighters(game), [player.color for player in game.players]


@_grounds.register
def _(event: traps.TrapMet, game: Game) -> object:
    return game.player(event.player).dead, game.main_player.dead, _fighters(game)


@_grounds.register
def _(event: traps.TrapCleared, game: Game) -> object:
    return _here(game), _fighters(game)


# Loot


@_grounds.register
def _(event: loot.Searched, game: Game) -> object:
    return _here(game), event.treasures and has_company(game, event.player)


@_grounds.register
def _(event: loot.DealMade | loot.JunkCrossed | dungeon.PortalUsed, game: Game) -> object:
    return _here(game), game.can_act, game.unmapped_room != UNKNOWN_ROOM


@_grounds.register
def _(event: dungeon.RoomLeft, game: Game) -> object:
    return game.unmapped_room != UNKNOWN_ROOM


@_grounds.register
def _(event: loot.PileDropped, game: Game) -> object:
    return game.player(event.player).at


@_grounds.register
def _(event: loot.PileTaken | loot.PileThinned, game: Game) -> object:
    player = game.find_player(event.player)
    return player and (player.dead, player.at, player.id == game.active and _here(game))


# The dungeon, and the Monster Turn


@_grounds.register
def _(event: dungeon.MunchkinMoved | dungeon.MunchkinFled, game: Game) -> object:
    return _here(game), _ways(game)


@_grounds.register
def _(event: dungeon.RoomAdded, game: Game) -> object:
    return game.settings.map, event.cause is Cause.EXPLORING and game.all_tiles_laid


@_grounds.register
def _(event: dungeon.RoomRemoved, game: Game) -> object:
    return game.settings.map, any(piece.at == event.at for piece in game.pieces)


@_grounds.register
def _(event: dungeon.PiecePlaced, game: Game) -> object:
    lair = event.cause is Cause.LOST_FIGHT and (_refuges(game), bool(game.monsters_in(event.at)))
    foes = _fighters(game), [monster.at for monster in game.foes]
    stays_put = game.in_monster_turn and game.piece(event.piece).at is not None
    return game.settings.map, lair, foes, stays_put


@_grounds.register
def _(event: dungeon.QuestionAnswered, game: Game) -> object:
    return _walks(game), bool(pad.movers(game))


@_grounds.register
def _(event: dungeon.ArrowLearned, game: Game) -> object:
    # The same tap says what the arrow's link is, unless that is known.
    sides = [side for side in Direction if side.value == event.arrow]
    return game.settings.map, [game.dungeon.link(event.at, side) is None for side in sides]


@_grounds.register
def _(event: dungeon.RoomEdited, game: Game) -> object:
    room, facts = game.room(event.at), event.facts.given()
    return game.settings.map, "good" in facts and room.good, "bad" in facts and room.bad


@_grounds.register
def _(event: dungeon.RoomNamed, game: Game) -> object:
    return game.settings.map, game.room(event.at).card, game.room(event.at).recalled


@_grounds.register
def _(
    event: dungeon.RoomMoved | dungeon.LinkLearned | dungeon.ExplorationChanged,
    game: Game,
) -> object:
    return game.settings.map


@_grounds.register
def _(event: movement.MonsterTurnBegan, game: Game) -> object:
    return game.settings.real_dice


@_grounds.register
def _(event: movement.MonsterTurnReopened, game: Game) -> object:
    return len(game.monsters)


@_grounds.register
def _(event: movement.MonsterWalked, game: Game) -> object:
    if not pad_is_open(game):
        return None
    monster = game.monster(event.trail.monster)
    same_room = event.trail.replayed and pad.known_from_last(game, monster)
    return monster.footprints, monster.moves_by_hand, monster.smashes, same_room
