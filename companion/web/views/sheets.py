"""Every sheet, by the name in its URL."""

from companion.registry import defined_in
from companion.web.views.base import Sheet

SHEETS = {sheet.verb(): sheet for sheet in defined_in("companion.web.views", Sheet)}
