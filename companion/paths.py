"""Where the shipped files and the user's games are."""

from pathlib import Path

from platformdirs import user_data_path

PACKAGE = Path(__file__).parent
# In a wheel, templates/ and static/ are inside the package. In a checkout they are beside it.
_ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"
LOCALES = PACKAGE / "locales"


def default_data_folder() -> Path:
    return user_data_path("quest-companion", appauthor=False)
