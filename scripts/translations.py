"""Bring the catalogs in line with the source, or start one: `python -m scripts.translations fr`.

New messages arrive untranslated, and those that the source no longer has are dropped.
"""

import sys
from io import BytesIO

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from companion.paths import LOCALES, PACKAGE, TEMPLATES

# Babel's own header is mostly placeholders for names and dates.
_HEADER = r"""msgid ""
msgstr ""
"Language: {}\n"
"Plural-Forms: {}\n"
"Content-Type: text/plain; charset=utf-8\n"

"""


def source_messages() -> Catalog:
    catalog = Catalog()
    keywords = {**DEFAULT_KEYWORDS, "mark": None}
    for folder, method in ((PACKAGE, ("**.py", "python")), (TEMPLATES, ("**.html", "jinja2"))):
        found = extract_from_dir(folder, [method], {"**": {"silent": "false"}}, keywords)
        for file, _line, message, *_ in found:
            catalog.add(message, locations=[(f"{folder.name}/{file}", None)])
    return catalog


def main(new_languages: list[str]) -> None:
    source = source_messages()
    for path in sorted({*LOCALES.glob("*.po"), *(LOCALES / f"{c}.po" for c in new_languages)}):
        catalog = read_po(BytesIO(path.read_bytes() if path.exists() else b""), locale=path.stem)
        catalog.update(source, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            file.write(_HEADER.format(catalog.locale, catalog.plural_forms).encode())
            write_po(
                file, catalog, 100, omit_header=True, ignore_obsolete=True, include_lineno=False
            )
        missing = sum(not all(forms(message.string)) for message in catalog)
        print(f"{path.name}: {len(catalog)} messages, {missing} untranslated")


def forms(text: object) -> list[object]:
    return list(text) if isinstance(text, tuple | list) else [text]


if __name__ == "__main__":
    main(sys.argv[1:])
