# PyInstaller runs this. Without bash: `python -m PyInstaller scripts/bundle.spec`.

from pathlib import Path

from PyInstaller.building.api import EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_data_files, copy_metadata

root = Path(SPECPATH).parent
found = Analysis(
    [str(root / "app.py")],
    pathex=[str(root)],
    datas=[
        # Laid out as in the wheel.
        (str(root / "templates"), "companion/templates"),
        (str(root / "static"), "companion/static"),
        (str(root / "companion/locales"), "companion/locales"),
        (str(root / "LICENSE"), "."),
        *collect_data_files("limits"),
        # With the libraries' metadata come their licences.
        *(
            files
            for line in (root / "requirements.txt").read_text("utf-8").split()
            for files in copy_metadata(line.split(">")[0], recursive=True)
        ),
    ],
    # Open pages notice an upgrade by a hash of the source files.
    module_collection_mode={"companion": "pyz+py"},
    # The libraries would use these if they were there, and a developer's environment has some.
    excludes=["PIL", "numpy", "pandas", "pip", "pytest", "setuptools", "tkinter"],
)
EXE(
    PYZ(found.pure),
    found.scripts,
    found.binaries,
    found.datas,
    name="quest-companion",
    # A console program, so that its commands can print. Windows hides one that a double-click opens.
    console=True,
    hide_console="hide-early",
    upx=False,
)
