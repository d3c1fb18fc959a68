"""The design's fit, on every scene of the gallery."""

import re
from contextlib import closing
from dataclasses import replace
from http.client import HTTPConnection

import pytest
from axe_playwright_python.sync_playwright import Axe

from companion.i18n import LANGUAGES
from companion.web.actions import sheet_query
from companion.web.views.sheets import SHEETS
from tests.support.clients import Page
from tests.support.gallery import TOURS
from tests.support.gallery.staging import PHONE, SIDEWAYS, StagedTable, device, show

# A narrow phone, one on its side, and one with 200% text: the window, and the size of the font.
STRAINS = (((320, 568), 16), (SIDEWAYS, 16), (PHONE, 32))
BIGGER_TVS = (((1920, 1080), 16), ((3840, 2160), 16))
KINDS_OF_ELEMENT = """() => [...document.querySelectorAll("body [class]:not(svg, svg *)")]
    .map((e) => e.localName + e.className)
    .map((kind) => kind.replace(/ ?\\b(red|blue|green|yellow|orange|purple)/, ""))"""
ONLY_CONTRAST = {"runOnly": ["color-contrast"], "resultTypes": ["violations"]}


def axe_faults(phone):
    for theme, options in (("dark", {"resultTypes": ["violations"]}), ("light", ONLY_CONTRAST)):
        phone.page.evaluate("theme => (document.documentElement.dataset.theme = theme)", theme)
        for violation in Axe().run(phone.page, options=options).response["violations"]:
            yield from (
                f"{theme}, {violation['id']}: {n['html'][:120]}" for n in violation["nodes"]
            )


def longest_languages(server, scene):
    """The one in which this scene has the most letters, and the one with its longest words."""
    path = (
        f"/_{scene.path}/{scene.sheet.verb()}?{sheet_query(scene.sheet)}"
        if scene.sheet
        else scene.path
    )
    words = {}
    for language in LANGUAGES:
        cookies = {"Cookie": f"quest_device={scene.browser}; language={language}"}
        with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
            connection.request("GET", path, headers=cookies)
            html = connection.getresponse().read().decode()
        shown = re.sub(r'(?s)<p class="too-old.*?</noscript>|<dialog.*', "", html)
        words[language] = re.findall(r"\w+", Page(shown).text)
    most = max(words, key=lambda language: len("".join(words[language])))
    longest = max(words, key=lambda language: sorted(map(len, words[language]), reverse=True))
    return dict.fromkeys((longest, most))


def faults_of(phone, scene):
    fit = phone.fit()
    yield from fit["faults"]
    if scene.size in (PHONE, SIDEWAYS) and fit["stageScrolls"]:
        yield "the stage scrolls"
    if fit["gold"] > 1 or scene.gold_buttons not in (None, fit["gold"]):
        yield f"{fit['gold']} gold buttons"
    if scene.most_controls and fit["controls"] > scene.most_controls:
        yield f"{fit['controls']} controls"


def strained_faults(phone, scene):
    on_tv = scene.path.endswith("/screen")
    for size, font in BIGGER_TVS if on_tv else STRAINS if scene.size == PHONE else ():
        phone.resize(size, font)
        yield from (f"{size}, {font}: {fault}" for fault in phone.fit()["faults"])


@pytest.mark.parametrize("tour", TOURS)
def test_every_scene_fits_and_axe_finds_nothing(phone, server, tour):
    """Axe and other window sizes are slow. They are for scenes with a kind of element that is new
    to the tour, and the sizes also for every crowded one.
    """
    visitor, found, kinds = phone(reduced_motion="reduce"), [], set()
    for scene in TOURS[tour](server):
        for language in longest_languages(server, scene):
            show(visitor, server, replace(scene, language=language))
            faults = [*faults_of(visitor, scene)]
            found += [f"{scene.name}, {language}: {fault}" for fault in dict.fromkeys(faults)]
        new = {*visitor.page.evaluate(KINDS_OF_ELEMENT)} - kinds
        faults = [*axe_faults(visitor)] if new and "crowded" not in tour else []
        faults += strained_faults(visitor, scene) if new or "crowded" in tour else []
        found += [f"{scene.name}: {fault}" for fault in dict.fromkeys(faults)]
        kinds |= new
    assert not found, "\n".join(found)


def watched_turn(server):
    staged = StagedTable(server, crowded=True).start()
    scene = staged.scene("", "watcher")
    staged.table.sit(device("watcher"), [])
    return scene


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
        (".turn-actions button { padding: 0 70px; overflow-wrap: anywhere }", "“"),
        (".bar b { display: block; max-width: 9px }", "a label is clipped"),
        (".banner h2 { max-width: 60px }", "a name is clipped"),
    ],
)
def test_the_fit_check_notices_a_broken_page(phone, server, style, fault):
    visitor = phone(bypass_csp=True)
    show(visitor, server, watched_turn(server))
    visitor.page.add_style_tag(content=style.replace(" }", " !important }"))
    assert any(each.startswith(fault) for each in visitor.fit()["faults"])
