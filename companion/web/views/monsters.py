"""The sheets about monsters."""

from companion.rules.state.records import Id
from companion.web.views.base import UntypedSheet


class MonstersSheet(UntypedSheet, frozen=True):
    template = "monsters/monsters_sheet.html"


class MonsterSheet(UntypedSheet, frozen=True):
    template = "monsters/monster_sheet.html"

    monster: Id


class ListMonsterSheet(UntypedSheet, frozen=True):
    template = "monsters/list_monster_sheet.html"
