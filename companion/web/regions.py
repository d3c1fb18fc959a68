"""A screen as a tree of regions, so that a tap renders and sends only what it changed.

A template calls `region(id, view)`. The view is rendered only if it differs from the last few that
had this id, so phones with equal views share one rendering.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass

from markupsafe import Markup, escape

from companion.i18n import language
from companion.web.recent import Recent
from companion.web.views.base import View

# Of each region: enough for six seats and a screen or two without one.
RENDERINGS_KEPT = 8

# Users' text is escaped, so it can never look like this.
_SLOT = re.compile(r"<!--region (\S+)-->")


@dataclass(frozen=True, slots=True)
class Region:
    """`frame` is the region's own markup, with a slot for each of its `children`."""

    frame: str
    children: Mapping[str, "Region"]

    @property
    def html(self) -> Markup:
        def fill(slot: re.Match[str]) -> str:
            return f'<div id="{slot[1]}" class="region">{self.children[slot[1]].html}</div>'

        return Markup(_SLOT.sub(fill, self.frame))

    @property
    def flat(self) -> Markup:
        """Without the regions' ids, for a sheet, which may repeat what the screen shows."""
        return Markup(_SLOT.sub(lambda slot: self.children[slot[1]].flat, self.frame))

    def changes(self, name: str, since: "Region | None") -> Iterator[tuple[str, str]]:
        """The smallest regions to send to a browser that shows `since`."""
        if since is self:
            return
        if since is None or since.frame != self.frame:
            yield name, self.html
        else:
            for child_name, child in self.children.items():
                yield from child.changes(child_name, since.children[child_name])


class Painter:
    """Renders one table's regions, and keeps the latest."""

    def __init__(self, draw: Callable[[View], str]) -> None:
        self._draw = draw
        self._kept: defaultdict[tuple[str, str], Recent[View, Region]]
        self._kept = defaultdict(lambda: Recent(RENDERINGS_KEPT))

    def paint(self, name: str, view: View) -> Region:
        return self._kept[name, language()].get(view, self._render)

    def _render(self, view: View) -> Region:
        children: dict[str, Region] = {}
        outer = _painting.set((self, children))
        try:
            return Region(str(self._draw(view)), children)
        finally:
            _painting.reset(outer)


_painting: ContextVar[tuple[Painter, dict[str, Region]]] = ContextVar("painting")


def region(name: str, view: View | str) -> Markup:
    """Plain text can be a region too, so that a new number is sent without its buttons."""
    painter, children = _painting.get()
    children[name] = (
        painter.paint(name, view) if isinstance(view, View) else Region(escape(view), {})
    )
    return Markup(f"<!--region {name}-->")
