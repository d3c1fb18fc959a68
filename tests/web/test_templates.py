"""Templates only draw."""

from jinja2 import meta, nodes

from companion.paths import TEMPLATES
from companion.web.templating import environment


def names_reached(template):
    """The names that a template uses and is not given: any but its view and the few functions."""
    source = (TEMPLATES / template).read_text("utf-8")
    parsed = environment().parse(source)
    imported = {each.target for each in parsed.find_all(nodes.Import)}
    imported |= {name for each in parsed.find_all(nodes.FromImport) for name in each.names}
    return meta.find_undeclared_variables(parsed) - imported - {"view"}


def test_no_template_reaches_beyond_its_view():
    templates = environment().list_templates()
    assert {name for name in templates if names_reached(name)} == set()


def test_a_template_is_given_no_more_than_these():
    jinjas_own = {"range", "dict", "lipsum", "cycler", "joiner", "namespace"}
    translating = {"_", "gettext", "ngettext", "pgettext", "npgettext"}
    assert environment().globals.keys() - jinjas_own - translating == {
        *("draw", "does", "url_for", "asset", "language", "theme", "HEX")
    }
