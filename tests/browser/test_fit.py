"""The design's fit, on every scene of the gallery."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from companion.web.views.sheets import SHEETS
from tests.support.gallery import TOURS
from tests.support.gallery.staging import PHONE, SIDEWAYS, show

# A narrow phone, one on its side, and one with 200% text: the window, and the size of the font.
STRAINS = (((320, 568), 16), (SIDEWAYS, 16), (PHONE, 32))
BIGGER_TVS = (((1920, 1080), 16), ((3840, 2160), 16))
ONLY_CONTRAST = {"runOnly": ["color-contrast"], "resultTypes": ["violations"]}


def axe_faults(phone, options=None):
    violations = Axe().run(phone.page, options=options or {"resultTypes": ["violations"]})
    return [
        f"{violation['id']}: {node['html'][:120]}"
        for violation in violations.response["violations"]
        for node in violation["nodes"]
    ]


def faults_of(phone, scene):
    fit = phone.fit()
    yield from fit["faults"]
    if scene.size in (PHONE, SIDEWAYS) and fit["stageScrolls"]:
        yield "the stage scrolls"
    if fit["gold"] > 1 or scene.gold_buttons not in (None, fit["gold"]):
        yield f"{fit['gold']} gold buttons"
    if scene.most_controls and fit["controls"] > scene.most_controls:
        yield f"{fit['controls']} controls"

    yield from axe_faults(phone)
    phone.page.evaluate("document.documentElement.dataset.theme = 'light'")
    yield from (f"light: {fault}" for fault in axe_faults(phone, ONLY_CONTRAST))

    on_tv = scene.path.endswith("/screen")
    for size, font in BIGGER_TVS if on_tv else STRAINS if scene.size == PHONE else ():
        phone.resize(size, font)
        yield from (f"{size}, {font}: {fault}" for fault in phone.fit()["faults"])


@pytest.mark.parametrize("tour", TOURS)
def test_every_scene_fits_and_axe_finds_nothing(phone, server, tour):
    visitor, found = phone(reduced_motion="reduce"), []
    for scene in TOURS[tour](server):
        show(visitor, server, scene)
        found += [f"{scene.name}: {fault}" for fault in dict.fromkeys(faults_of(visitor, scene))]
    assert not found, "\n".join(found)


def test_the_gallery_has_every_sheet(server):
    scenes = (scene for tour in TOURS.values() for scene in tour(server))
    assert {scene.sheet.verb() for scene in scenes if scene.sheet} == SHEETS.keys()


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        (".bar .undo button { max-height: 30px; min-height: 0 }", "under 44 px"),
        (".frame { height: 600px }", "the page scrolls"),
        (".counters { margin-top: -40px }", "controls overlap"),
        (".reading .value { font-size: 90px }", "a number runs under a button"),
        (".reading > small { margin-top: -24px }", "text overlaps"),
    ],
)
def test_the_fit_check_notices_a_broken_page(phone, server, style, fault):
    visitor = phone(bypass_csp=True)
    show(visitor, server, next(TOURS["turns"](server)))
    visitor.page.add_style_tag(content=style.replace(" }", " !important }"))
    assert any(each.startswith(fault) for each in visitor.fit()["faults"])
