"""How another phone gets to the table."""

from flask import url_for

from companion.addresses import other_devices, own_system
from companion.i18n import gettext as _
from companion.rules.state.game import Game
from companion.rules.state.records import Id
from companion.web.drawing import qr
from companion.web.text import connection
from companion.web.views.base import Sheet, View, Viewer
from companion.web.views.components import Button, Buttons, Line, Panel


class Invitation(View, frozen=True):
    template = "table/invitation.html"

    modules: int
    strokes: str
    address: str
    code: str
    help: Button | None = None


def invitation(viewer: Viewer, choice: int = 0, help: Button | None = None) -> Invitation:
    origins = viewer.laptop.origins
    origin = origins[choice % len(origins)]
    link = origin + url_for("home.join", secret=viewer.table.row.secret)
    return Invitation(*qr.path(link), origin.removeprefix("http://"), short_code(viewer), help)


def short_code(viewer: Viewer) -> str:
    code = viewer.table.row.code
    return f"{code[:3]} {code[3:]}"


class InviteSheet(Sheet, frozen=True):
    address: Id = 0

    def view(self, game: Game, viewer: Viewer) -> Panel:
        trouble = Button(_("Phone can't connect?"), TroubleSheet(), look="quiet")
        return Panel(_("Invite a phone"), (invitation(viewer, self.address, trouble),))


class TroubleSheet(Sheet, frozen=True):
    def view(self, game: Game, viewer: Viewer) -> Panel:
        site, origins, calls = viewer.laptop
        adapters = site.listening()
        devices = other_devices(calls, adapters)
        facts = connection.listening(site, adapters), connection.reached_by(devices)
        known = Line(" ".join(facts), "scan")
        causes = map(Line, connection.causes(site, adapters, own_system(), devices))
        others = tuple(
            Button(_("Try %(address)s", address=origin), InviteSheet(index))
            for index, origin in enumerate(origins)
            if index
        )
        return Panel(_("Phone can't connect?"), (known, *causes, Buttons(others, layout="one")))
