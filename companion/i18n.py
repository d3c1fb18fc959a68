"""Languages. The catalogs are read straight from their .po files, so there is no build step."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from io import BytesIO

from babel import Locale
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal
from babel.support import NullTranslations, Translations

from companion.paths import LOCALES

SOURCE_LANGUAGE = "en"
LANGUAGES = (SOURCE_LANGUAGE, *sorted(path.stem for path in LOCALES.glob("*.po")))

_language = ContextVar("language", default=SOURCE_LANGUAGE)


def language() -> str:
    return _language.get()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


_locale = cache(Locale.parse)


def language_name(code: str) -> str:
    return (_locale(code).get_display_name() or code).title()


@cache
def _translations(code: str) -> NullTranslations:
    if code == SOURCE_LANGUAGE:
        return NullTranslations()
    compiled = BytesIO()
    with (LOCALES / f"{code}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return Translations(compiled)


def load_languages() -> None:
    for code in LANGUAGES:
        _translations(code)
        language_name(code)


def translate(message: str) -> str:
    return _translations(language()).gettext(message)


def translate_plural(singular: str, plural: str, count: int) -> str:
    return _translations(language()).ngettext(singular, plural, count)


def gettext(message: str, /, **values: object) -> str:
    return translate(message) % values


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    return translate_plural(singular, plural, count) % {"num": count, **values}


def mark(message: str) -> str:
    """Put a message in the catalog now, for `gettext` to translate later."""
    return message


def number(value: float) -> str:
    return format_decimal(value, locale=_locale(language()))


def signed(value: float) -> str:
    return ("−" if value < 0 else "+") + number(abs(value))


def listed(items: Iterable[str]) -> str:
    return format_list(list(items), locale=_locale(language()))


def isolated(text: str) -> str:
    """Wrap right-to-left text in Unicode isolates, so that it cannot reorder its sentence."""
    backwards = any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in text)
    return f"\u2068{text}\u2069" if backwards else text
