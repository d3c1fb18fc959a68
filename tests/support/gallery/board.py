"""Tours of the map and the Monster Turn."""

from itertools import cycle

from companion.rules.commands.box import NameRoom
from companion.rules.commands.combat.fights import LeaveFight
from companion.rules.commands.combat.results import (
    Kill,
    LoseFight,
)
from companion.rules.commands.dungeon.mapmaking import (
    AnswerMap,
    FinishLayout,
    PlacePiece,
    SetArrow,
    SetLink,
)
from companion.rules.commands.dungeon.moving import Go
from companion.rules.commands.monsters.roster import (
    EditMonster,
    NewMonster,
)
from companion.rules.commands.movement import (
    AnswerPad,
    EndTurn,
    RollMovement,
    SayFootprint,
    UsePad,
    WalkMonster,
)
from companion.rules.commands.munchkins.death import DeclareDead
from companion.rules.commands.table import ChangeSettings
from companion.rules.commands.turns import GiveTurn
from companion.rules.movement.mapped import Question
from companion.rules.movement.pad import doubt, on_the_pad
from companion.rules.movement.turn import map_plan
from companion.rules.state.dungeon import ENTRANCE
from companion.rules.state.records import MonsterFacts, SettingFacts, Trail
from companion.rules.state.vocabulary import (
    Answer,
    Arrow,
    Barrier,
    Color,
    Direction,
    Footprint,
    Link,
)
from companion.web.views.dungeon import placing, room
from companion.web.views.dungeon.links import LinkSheet
from companion.web.views.dungeon.map import MapSheet
from companion.web.views.dungeon.passages import JunkSheet
from companion.web.views.dungeon.stages import RunSheet
from companion.web.views.movement.standies import AbilitiesSheet, MoverSheet, RecapSheet
from companion.web.views.turns.follow_ups import WhichDoorSheet
from tests.support.gallery.staging import SIDEWAYS, StagedTable


def a_tile_to_copy(server, crowded):
    staged = StagedTable(server, crowded, map=True).start()
    staged.do(Go((1, 0)), Kill(), dice=["blue"])
    yield staged.waiting("the Mapmaker waits", len(staged.names))
    staged.do(NameRoom((1, 0), "Uncomfortably Echoing Antechamber" if crowded else "Pantry"))
    yield staged.waiting("it has a name", len(staged.names))
    yield staged.scene("on its side", len(staged.names), size=SIDEWAYS)


def walking(server, crowded):
    staged = StagedTable(server, crowded, map=True, tiles=33).start()
    yield staged.scene("the first move", most_controls=20, gold_buttons=1)
    staged.lay_out(17 if crowded else 5)
    if crowded:
        staged.do(*(SetLink(at, Direction.EAST, Link.PORTAL, "blue") for at in ((1, 0), (-2, 1))))
    staged.do(Go((-1, -1)))
    yield staged.scene("my turn", most_controls=20, gold_buttons=1)
    yield staged.scene("on its side", size=SIDEWAYS)
    yield staged.waiting("waiting")
    yield from staged.sheets(
        *(MapSheet(), room.RoomSheet((1, 1)), room.ArrowSheet((1, 1), Color.RED)),
        *(LinkSheet((1, 0), Direction.EAST), placing.MoveTileSheet((1, 1))),
        placing.PlaceSheet(2),
    )
    yield from staged.sheets(*[JunkSheet()] * crowded)
    staged.do(Go((-3, 0)))
    yield from staged.sheets(WhichDoorSheet())
    if not staged.table.game.fight:
        staged.do(Go(staged.table.game.monsters[0].at))
    staged.do(LoseFight())
    yield staged.scene("running away", gold_buttons=0)
    yield from staged.sheets(RunSheet(1))
    staged.do(LeaveFight(), ChangeSettings(SettingFacts(map=False)))
    staged.do(ChangeSettings(SettingFacts(map=True)))
    yield staged.scene("laying out", gold_buttons=1)
    staged.do(FinishLayout())
    yield staged.scene("placing")


def new_life(server, crowded):
    staged = StagedTable(server, crowded, map=True).start()
    staged.do(DeclareDead(2), EndTurn(), dice=["blue"])
    yield staged.scene("the most reminders", 2, most_controls=20, gold_buttons=1)


def warnings(server, crowded):
    staged = StagedTable(server, crowded, map=True).start()
    staged.lay_out(2)
    lurker, comer = staged.table.game.monsters
    staged.do(*(SetArrow((2, 0), color, Arrow.WEST) for color in Color))
    staged.do(SetLink((2, 0), Direction.WEST, Link.DOOR), PlacePiece(2, (0, -1)))
    staged.do(*(SetArrow((1, 0), color, Arrow.NONE) for color in Color))
    staged.do(EditMonster(comer.id, MonsterFacts(footprints=frozenset())))
    staged.do(GiveTurn(2), NewMonster(), Kill(), Go((-1, -1)), dice=["red"])
    staged.do(PlacePiece(1, (1, 0)), PlacePiece(lurker.id, (1, 0)), PlacePiece(comer.id, (2, 0)))
    yield staged.scene("the most warnings", 1, gold_buttons=0)
    staged.do(GiveTurn(1), LeaveFight())
    yield staged.scene("it survives", 1)


def monster_turn(server, crowded):
    staged = StagedTable(server, crowded, map=True).start()
    paper = staged.lay_out(18 if crowded else 5)
    monsters, asked = staged.table.game.monsters, set()
    smasher, facts = monsters[0], MonsterFacts(smashes=True, passes=frozenset([Barrier.LOCKED]))
    staged.do(EditMonster(smasher.id, facts), PlacePiece(smasher.id, (-2, 1)))
    staged.do(*(SetArrow((x, 1), Color.GREEN, Arrow.EAST) for x in (-2, -1, 0, 1)))
    staged.do(SetLink((-2, 1), Direction.EAST, Link.BLOCKED), EndTurn(), dice=["green"])
    staged.do(PlacePiece(monsters[1].id, monsters[2].at))
    yield staged.scene("asking: start or end", most_controls=15, gold_buttons=0)
    yield from staged.sheets(AbilitiesSheet(monsters[1].id))
    staged.do(WalkMonster(monsters[1].id))
    while isinstance(question := map_plan(staged.table.game), Question):
        side = question.side
        known = side and staged.table.game.dungeon.link(question.at, side)
        if (kind := f"{known or ''} {question.about}".strip()) not in asked:
            yield staged.scene(f"asking: {kind}", most_controls=15, gold_buttons=0)
            yield staged.scene(f"asking on its side: {kind}", size=SIDEWAYS)
        asked.add(kind)
        if question.about == "footprint":
            footprints = paper.card(question.monster.id).footprints - {Footprint.SPECIAL}
            staged.do(SayFootprint(question.monster.id, *footprints))
        elif side:
            staged.do(AnswerMap(link=Link.DOOR))
        else:
            staged.do(AnswerMap(paper.tile(question.at).arrows[Color.GREEN]))
    assert asked == {"arrow", "footprint", "link", "blocked link"}, asked
    yield staged.scene("the answer", 2, most_controls=7, gold_buttons=1)
    yield staged.scene("the answer on its side", size=SIDEWAYS)
    yield from staged.sheets(MapSheet(), RecapSheet(), MoverSheet(monsters[0].id))
    for at in (at for at in staged.table.game.dungeon.rooms if at != ENTRANCE):
        side = Direction.SOUTH if at[0] % 2 else Direction.NORTH
        staged.do(SetArrow(at, Color.GREEN, Arrow(side)))
    while isinstance(question := map_plan(staged.table.game), Question):
        says = SayFootprint(question.monster.id)
        staged.do(says if question.about == "footprint" else AnswerMap(link=Link.DOOR))
    yield staged.scene("many movers", 2, gold_buttons=1)


def without_a_map(server, crowded):
    staged = StagedTable(server, crowded, real_dice=True).start()
    staged.list_monsters(18 if crowded else 7)
    monsters = staged.table.game.monsters
    for monster, footprint in zip(monsters[:-1], cycle((None, None, *Footprint))):
        footprints = frozenset(filter(None, [footprint]))
        staged.do(EditMonster(monster.id, MonsterFacts(footprints=footprints)))
    staged.do(EditMonster(monsters[1].id, MonsterFacts(smashes=True)), EndTurn())
    yield staged.scene("rolling the color")
    staged.do(RollMovement(Color.GREEN))
    yield staged.scene("the briefing", 2, most_controls=6, gold_buttons=1)
    staged.do(UsePad(), AnswerPad(monsters[1].id, Answer.NORTH))
    yield staged.scene("the arrow pad")
    staged.do(*(AnswerPad(monsters[1].id, Answer(side)) for side in ("east", "south", "west")))
    yield staged.scene("a loop?")
    staged.do(AnswerPad(monsters[1].id, Answer.WAS_THERE))
    while monster := on_the_pad(staged.table.game):
        fast = doubt(
            monster, staged.table.game.the_monster_turn.trail(monster.id) or Trail(monster.id)
        )
        yield from [staged.scene("one more room?")] * bool(fast)
        staged.do(AnswerPad(monster.id, Answer.CLEAR if fast else Answer.STOPS))
    yield staged.scene("the recap", 2, gold_buttons=1)
