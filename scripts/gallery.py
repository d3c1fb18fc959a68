"""Contact sheets of every screen and sheet, in build/gallery. Arguments name the tours to draw."""

import sys
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import sync_playwright

from tests.support.chromium import launch
from tests.support.gallery import TOURS
from tests.support.gallery.staging import PHONE, TV, show
from tests.support.phones import Phone
from tests.support.servers import ROOT, ThreadServer

FOLDER = ROOT / "build" / "gallery"
COLUMNS, ROWS, MARGIN, CAPTION = 5, 2, 12, 26
TV_SHOT, TV_COLUMNS = (640, 360), 3


def contact_sheet(shots: list[tuple[str, Image.Image]]) -> Image.Image:
    size, columns = (
        (TV_SHOT, TV_COLUMNS) if all(s.size == TV for _, s in shots) else (PHONE, COLUMNS)
    )
    width, height = size[0] + MARGIN, size[1] + CAPTION
    rows = -(-len(shots) // columns)
    sheet = Image.new("RGB", (columns * width + MARGIN, rows * height + MARGIN), "white")
    for index, (name, shot) in enumerate(shots):
        x, y = MARGIN + index % columns * width, MARGIN + index // columns * height
        shot.thumbnail(size)
        sheet.paste(shot, (x, y))
        ImageDraw.Draw(sheet).text(
            (x, y + shot.height + 2), name, "black", ImageFont.load_default(15)
        )
    return sheet


def main(names: list[str]) -> None:
    theme = "light" if "light" in names else "dark"
    if unknown := set(names) - {theme, *TOURS}:
        sys.exit(f"No such tour: {', '.join(unknown)}. Choose from {', '.join(TOURS)}, and light.")
    FOLDER.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = ThreadServer(Path(folder))
        phone, shots = Phone(launch(playwright), color_scheme=theme, reduced_motion="reduce"), []
        for tour in [name for name in names if name in TOURS] or TOURS:
            for scene in TOURS[tour](server):
                show(phone, server, scene)
                shots.append(
                    (f"{tour}: {scene.name}", Image.open(BytesIO(phone.page.screenshot())))
                )
        server.stop()
    for old in FOLDER.glob("*.png"):
        old.unlink()
    for page, start in enumerate(range(0, len(shots), COLUMNS * ROWS), start=1):
        path = FOLDER / f"{page:02}.png"
        contact_sheet(shots[start : start + COLUMNS * ROWS]).save(path)
        print(path)


if __name__ == "__main__":
    main(sys.argv[1:])
