"""A seeded game in which the bot plays, and everyone else taps whatever they like."""

from contextlib import suppress
from random import Random

from companion.rules.commands import box, dice, movement, table, time_limits, turns
from companion.rules.commands.base import Inputs
from companion.rules.commands.combat import (
    fights,
    helpers,
    modifiers,
    results,
    rolling,
    running,
    traps,
)
from companion.rules.commands.dungeon import mapmaking, moving
from companion.rules.commands.loot import piles, searching
from companion.rules.commands.monsters import roster
from companion.rules.commands.munchkins import character, death, effects, stats
from companion.rules.log.history import Action, History
from companion.rules.refusals import Refused
from companion.rules.state.box import RoomCard
from companion.rules.state.records import MonsterFacts, Offer, PlayerFacts, RoomFacts, SettingFacts
from companion.rules.state.rule_sets import Settings
from companion.rules.state.vocabulary import (
    Answer,
    Arrow,
    Color,
    Counter,
    Direction,
    Edition,
    Fate,
    Footprint,
    Link,
    Marker,
    Side,
    Trait,
)
from tests.support.careful_bot import CarefulBot

TABLES = {
    "quest": Settings(),
    "map": Settings(map=True, tiles=8),
    "big box": Settings(edition=Edition.BIG_BOX, map=True, real_dice=True),
    "munchkin": Settings(edition=Edition.MUNCHKIN, cards_dealt=2),
    "star": Settings(edition=Edition.STAR_MUNCHKIN, mixed=True, pause=False, cards_dealt=4),
}


class Evening:
    def __init__(self, settings, seed):
        self.history = History([Action(1, 0, (table.opening(settings),))])
        self.random, self._bot = Random(seed), CarefulBot(seed)
        for name, color in zip(("Ana", "Ben", "Cleo", "Dev"), Color, strict=False):
            self.play(None, table.Join(name, color))
        self.play(None, table.StartGame())

    @property
    def game(self):
        return self.history.game

    def play_on(self):
        """One more tap, which the rules may refuse."""
        game, luck = self.game, self.random.random()
        anyone = self.random.choice(game.players).id
        with suppress(Refused):
            if luck < 0.3:
                self.play(anyone, self.random.choice(self._numbers(game)))
            elif luck < 0.55:
                offered = [each for each in self._anything(game) if each.offered(game)]
                self.play(anyone, self.random.choice(offered))
            else:
                self.play(*self._next_step(game))

    def undo(self, seq):
        self.history.check_undo(seq)
        self.history.append(Action(self.history.seq + 1, 0, undoes=seq, actor=self.game.active))

    def play(self, actor, command, anyway=False):
        inputs = Inputs(self.random, actor, anyway)
        try:
            action = self.history.decide(command, inputs, 10 * (self.history.seq + 1))
        except Refused as refusal:
            if not refusal.objection:
                raise
            return self.play(actor, command, anyway=True)
        if action.events:
            self.history.append(action)
        return None

    def _next_step(self, game):
        """The bot's move, or one for a step that it never gets into by itself."""
        color = self.random.choice([*Color])
        steps = [traps.LeaveTrap(), dice.RollTheRest(), moving.SettleJunk()]
        for command in (*steps, roster.RollOwner(color), movement.RollMovement(color)):
            if command.offered(game):
                return game.active, command
        if game.in_monster_turn and self.random.random() < 0.1:
            return game.active, movement.AllMoved()
        return self._bot.next_move(game)

    def _numbers(self, game):
        pick = self.random.choice
        player, other = (pick(game.players).id for _ in range(2))
        counter, gold = pick(game.rules.counters), pick((100, 300, 500))
        step = gold if counter is Counter.GOLD else 1
        return [
            *[stats.Adjust(player, counter, pick((step, step, -step)))] * 8,
            stats.Adjust(player, Counter.GOLD, gold),
            stats.Adjust(player, Counter.LEVEL, pick((1, -1))),
            stats.Adjust(player, Counter.HEALTH, pick((1, -1, -2))),
            stats.Correct(player, counter, step * self.random.randrange(5)),
            stats.Pay(player, other, gold),
            pick((stats.BuyLevels(player, 1, pick((0, 700))), stats.HealForLevel(player))),
            pick((death.DeclareDead(player), piles.Drop(player, gold), piles.Deal(gold))),
        ]

    def _anything(self, game):
        pick, rules, few = self.random.choice, game.rules, (1, 2, 5)
        player, fighter = pick(game.players).id, pick(game.fight.players if game.fight else [0])
        monster = pick([m.id for m in game.foes or game.monsters] or [0])
        cards = [*(game.fight.one_shots if game.fight else ())]
        cards += [card for each in game.monsters for card in each.enhancers]
        room, side, color = pick([*game.dungeon.rooms]), pick([*Direction]), pick([*Color])
        place = pick((room, game.active_player.at))
        yes = pick((True, False))
        kinds = (
            PlayerFacts(races=frozenset([pick(rules.races)])),
            PlayerFacts(classes=frozenset([pick(rules.classes)])),
        )
        switch = pick(("real_dice", "pause", "map", "helper_wins"))
        rare = [
            table.ChangeSettings(SettingFacts(**{switch: yes})),
            table.ChangeSettings(SettingFacts(door_cost=pick(few), ransacked_modifier=-pick(few))),
            table.Join(pick(("Eve", "Finn")), color),
            table.RemovePlayer(player) if len(game.players) > 3 else table.MoveSeat(player, 1),
            character.EditPlayer(player, PlayerFacts(away=self.random.random() < 0.3)),
            character.EditPlayer(player, PlayerFacts(name=pick(("Eve", "Gus")))),
            turns.GiveTurn(player),
            pick(
                (
                    time_limits.CallLastRound(),
                    time_limits.FinishBy(pick((None, 60))),
                    time_limits.TakeBreak(yes),
                )
            ),
        ]
        return [
            pick(rare),
            character.EditPlayer(player, pick((*kinds, PlayerFacts(super_munchkin=yes)))),
            pick((dice.RollTray(6, pick(few)), dice.RollTrayMonsterDie(), dice.TryPower(player))),
            dice.SetDie(0, pick(few)),
            dice.SkipStep(),
            character.ChooseRace(player, yes, pick(game.rules.races)),
            roster.NewMonster(pick((None, monster))),
            roster.ListMonster(color),
            roster.Rebase(monster, color),
            roster.RemoveMonster(monster, yes),
            roster.EditMonster(monster, MonsterFacts(level=pick(few), fearsome=yes)),
            roster.EditMonster(monster, MonsterFacts(treasures=pick(few))),
            roster.EditMonster(monster, MonsterFacts(footprints=frozenset([pick([*Footprint])]))),
            fights.StartFight(monster),
            fights.CountFight(monster, pick(few)),
            pick((fights.Ignore(monster), fights.LeaveFight(), results.LoseFight())),
            helpers.ChooseHelper(pick((player, None))),
            helpers.Bribe(pick((100, 300)), 1),
            pick((helpers.OfferHelp(Offer(player, 0, pick(few))), helpers.WithdrawOffer(player))),
            pick((results.PassFight(player), results.BeatOne(monster, yes))),
            effects.AddEffect(player, pick(few), -rules.board, pick((0, 1)), yes),
            effects.EndEffect(player, pick([e.id for e in game.player(player).effects] or [0])),
            pick((stats.DivineIntervention(), box.NameMonster(monster, pick(("Rat", "Bat"))))),
            box.NameRoom(place, pick(("Hall", "Cellar"))),
            box.DescribeRoom(
                place, RoomCard("", good=frozenset([pick((Trait.EVERYONE, Trait.ELF))]))
            ),
            pick((moving.Explore(), moving.PayForDoor(room, side), moving.FlyOverJunk())),
            pick((rolling.ChangeBonus(1), rolling.ChangeMonsterDice(monster, pick((1, -1))))),
            searching.ChangeSearch(pick((1, -1)), 1),
            dice.EnterDie(player, pick([*Side]), pick(few)),
            running.SufferMix(fighter, monster, int(rules.board), 1, 100 * rules.board),
            piles.PickUp(pick([pile.id for pile in game.piles] or [0]), player, yes, 100),
            rolling.ChangeRoomDice(fighter, pick((1, -1))),
            modifiers.PlayModifier(pick([*Side]), pick(few)),
            modifiers.Enhance(monster, pick(few), pick((0, 1))),
            modifiers.TakeBack(pick([card.id for card in cards] or [0])),
            results.Kill(),
            rolling.CallOffRoll(),
            running.ChangeRunBonus(fighter, 1),
            running.NowhereToRun(fighter),
            running.SacrificeSidekick(fighter, yes),
            running.MeetFate(fighter, monster, pick([*Fate]), pick(few)),
            running.MeetFate(fighter, monster, Fate.GOLD, 300),
            traps.SpringTrap(yes),
            traps.MeetTrap(player, pick([*Fate]), 2),
            searching.Search(),
            piles.PickUp(pick([pile.id for pile in game.piles] or [0]), player),
            moving.CrossJunk(side),
            moving.Go(pick((room, side.of(room)))),
            mapmaking.SetLink(room, side, Link.PORTAL, "red"),
            mapmaking.SetArrow(room, color, pick([*Arrow])),
            mapmaking.SetLink(room, side, pick([*Link])),
            mapmaking.EditRoom(place, RoomFacts(marker=pick([*Marker]))),
            mapmaking.PlacePiece(pick((player, monster)), pick((room, side.of(room)))),
            pick((mapmaking.RemoveRoom(room), mapmaking.MoveRoom(room, side.of(room)))),
            pick((movement.UsePad(), movement.ClosePad(), movement.WalkMonster(monster))),
            movement.AnswerPad(monster, pick([*Answer])),
            movement.SameRoom(monster),
        ]
