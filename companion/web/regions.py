"""A screen as a tree of regions, so that a tap renders and sends only what it changed.

A view names the fields that are `regions` of their own. Its template gets a slot in place of each,
so it is rendered again only when one of its other fields differs.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from markupsafe import Markup

from companion.i18n import language
from companion.rules.state.values import replace
from companion.web.recent import Recent
from companion.web.templating import draw
from companion.web.views.base import Slot, View

# Recent renderings of each kind of view, since a table's phones mostly show the same thing.
_drawn: defaultdict[type, Recent[object, str]] = defaultdict(lambda: Recent(most=8))

# Users' text is escaped, so it can never look like this.
_SLOT = re.compile(r"<!--(\w+)-->")


class Region(NamedTuple):
    """`shell` is the view with slots for its regions, and `markup` is the shell, rendered."""

    view: View | str
    shell: View | str
    markup: str
    children: Mapping[str, "Region"]

    def html(self, name: str) -> Markup:
        def fill(slot: re.Match[str]) -> str:
            child = f"{name}-{slot[1]}"
            return f'<div id="{child}" class="region">{self.children[slot[1]].html(child)}</div>'

        return Markup(_SLOT.sub(fill, str(self.markup)))

    def changes(self, name: str, since: "Region | None") -> Iterator[tuple[str, str]]:
        """The smallest regions to send to a browser that shows `since`."""
        if since is None or since.markup != self.markup:
            yield name, self.html(name)
            return
        for slot, child in self.children.items():
            if child is not (old := since.children.get(slot)):
                yield from child.changes(f"{name}-{slot}", old)


def render(view: View | str, old: Region | None, table: str) -> Region:
    """Only the regions that differ from `old` are drawn again."""
    if old and old.view == view:
        return old
    shell, parts = (view, {}) if isinstance(view, str) else _split(view)
    if old and old.shell == shell:
        markup = old.markup
    else:
        markup = _drawn[type(view)].get((table, language(), shell), lambda _: draw(shell))
    before = old.children if old else {}
    children = {slot: render(part, before.get(slot), table) for slot, part in parts.items()}
    return Region(view, shell, markup, children)


def _split(view: View) -> tuple[View, dict[str, View | str]]:
    parts: dict[str, View | str] = {}
    slots: dict[str, Slot | tuple[Slot, ...]] = {}
    for field in view.regions:
        value = getattr(view, field)
        if isinstance(value, tuple):
            named = {f"{field}{index}": part for index, part in enumerate(value)}
            parts |= named
            slots[field] = tuple(map(Slot, named))
        elif value is not None:
            parts[field], slots[field] = value, Slot(field)
    return replace(view, **slots), parts
