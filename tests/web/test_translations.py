"""Every language is complete and current."""

import re
from html.parser import HTMLParser

import pytest
from babel.messages.pofile import read_po

from companion import i18n
from companion.paths import LOCALES, TEMPLATES
from scripts.translations import forms, source_messages

FIX = "run `python -m scripts.translations` and fill in the catalog"


@pytest.fixture(scope="module", params=i18n.LANGUAGES[1:])
def catalog(request):
    with (LOCALES / f"{request.param}.po").open("rb") as file:
        return [message for message in read_po(file, abort_invalid=True) if message.id]


def test_a_catalog_has_exactly_the_source_messages(catalog):
    assert {m.id for m in catalog} == {m.id for m in source_messages() if m.id}, FIX


def test_every_message_is_translated(catalog):
    assert [m.id for m in catalog if m.fuzzy or not all(forms(m.string))] == [], FIX


def test_translations_keep_their_placeholders(catalog):
    def placeholders(text):
        return set(re.findall(r"%\((\w+)\)s", text))

    for message in catalog:
        wanted = placeholders(forms(message.id)[-1])
        for form in forms(message.string):
            assert wanted - {"num"} <= placeholders(form) <= wanted, message.id
            assert form % dict.fromkeys(wanted, "x")
            assert not re.search(r"[<>\"]", form), "templates trust a translation as markup"


class _BareWords(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found = []

    def handle_data(self, data):
        self.found += re.findall(r"[A-Za-z]{2,}", data.replace("Quest Companion", ""))

    def handle_starttag(self, tag, attrs):
        for name, value in attrs:
            if name in ("aria-label", "title", "placeholder"):
                self.handle_data(value)


def test_no_template_has_words_outside_gettext():
    for path in TEMPLATES.rglob("*.html"):
        parser = _BareWords()
        source = re.sub(r"(?s){% block body_attributes.*?endblock %}", "", path.read_text("utf-8"))
        parser.feed(re.sub(r"(?s){{.*?}}|{%.*?%}|{#.*?#}", "", source))
        assert parser.found == [], path.name
