"""A screen as a tree of regions, so that a tap renders and sends only what it changed.

A template calls `region(id, template, **values)`. A region is rendered again only when its values
differ, so it must take all that it shows from them. Phones with equal values share one rendering.
A region that is given more than it shows can name what matters as the value `same_while`.
"""

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from flask import current_app
from markupsafe import Markup, escape

from companion.i18n import language

# Of each region: enough for six seats and a screen or two without one.
RENDERINGS_KEPT = 8

# Users' text is escaped, so it can never look like this.
_SLOT = re.compile(r"<!--region (\S+)-->")

_children: ContextVar[dict[str, "Region"]] = ContextVar("children")
_painter: ContextVar["Painter"] = ContextVar("painter")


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

    def changes(self, name: str, since: "Region | None") -> Iterator[tuple[str, str]]:
        """The smallest regions to send to a browser that shows `since`."""
        if since is None or since.frame != self.frame:
            yield name, self.html
        elif since is not self:
            for child_name, child in self.children.items():
                yield from child.changes(child_name, since.children[child_name])


class Painter:
    """Renders one table's regions, and keeps the latest. Use it under the table's lock."""

    def __init__(self) -> None:
        self._kept: defaultdict[tuple[str, str, str], deque[tuple[object, Region]]]
        self._kept = defaultdict(lambda: deque(maxlen=RENDERINGS_KEPT))

    def paint(self, template: str, values: dict[str, Any]) -> Region:
        """Render afresh. For the root, whose values are live objects that cannot be compared."""
        children: dict[str, Region] = {}
        outer_children, outer_painter = _children.set(children), _painter.set(self)
        try:
            return Region(current_app.jinja_env.get_template(template).render(values), children)
        finally:
            _children.reset(outer_children)
            _painter.reset(outer_painter)

    def recall(self, name: str, template: str, values: dict[str, Any]) -> Region:
        kept = self._kept[name, template, language()]
        key = values.get("same_while", values)
        for index, (old_key, _) in enumerate(kept):
            if old_key == key:
                found = kept[index]
                del kept[index]
                break
        else:
            found = key, self.paint(template, values)
        kept.appendleft(found)
        return found[1]


def region(name: str, template: str, /, **values: Any) -> Markup:
    _children.get()[name] = _painter.get().recall(name, template, values)
    return Markup(f"<!--region {name}-->")


def value_region(name: str, value: object) -> Markup:
    """A region that is just one value, so that a change sends the value and not its buttons."""
    _children.get()[name] = Region(escape(value), {})
    return Markup(f"<!--region {name}-->")
