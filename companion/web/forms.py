"""Building commands from form fields, allowing for the ways in which people type."""

import re
import unicodedata
from enum import Enum
from functools import cache
from typing import Any, TypeVar

from msgspec import NODEFAULT, Struct
from msgspec import inspect as types
from werkzeug.datastructures import MultiDict

from companion.i18n import gettext as _
from companion.i18n import isolated, number
from companion.rules.state.records import Facts
from companion.spelling import is_blank

_Form = TypeVar("_Form", bound=Struct)

_WHOLE_NUMBER = re.compile(r"[+-]?(\d{1,12}|[1-9]\d{0,2}([.,' ]\d{3}){1,3})")
# Control characters, and the marks that would turn the text around them backwards.
_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u200b\ufeff\ufffe\uffff\u202a-\u202e\u2066-\u2069]")


class FormError(Exception):
    """Its message is for the player."""


def read(form: type[_Form], fields: MultiDict[str, str]) -> _Form:
    """Build `form` from flat fields. A nested record takes its fields from the same flat set."""
    values: dict[str, Any] = {}
    for field in _fields(form):
        if isinstance(field.type, types.StructType):
            values[field.name] = read(field.type.cls, fields)
            continue
        if isinstance(field.type, types.DictType):
            values[field.name] = _by_key(field.type, fields)
            continue
        text = clean(",".join(fields.getlist(field.name)))
        value = _value(field.type, text) if field.name in fields else NODEFAULT
        if value is not NODEFAULT:
            values[field.name] = value
        elif field.required:
            raise FormError(_("Enter a number.") if _is_number(field.type) else _not_understood())
    if not values and issubclass(form, Facts):
        raise FormError(_("Nothing was entered."))
    return form(**values)


def clean(text: str) -> str:
    return " ".join(
        _INVISIBLE.sub("", unicodedata.normalize("NFC", " ".join(text.split()))).split()
    )


def whole_number(text: str) -> int:
    """Thousands may be grouped in any country's way. No number here has a fraction."""
    plain = re.sub(r"^([+-]) ", r"\1", text.replace("−", "-").replace("’", "'"))
    if not _WHOLE_NUMBER.fullmatch(plain):
        raise FormError(_("“%(text)s” is not a whole number.", text=isolated(text[:20])))
    return int(re.sub(r"[.,' ]", "", plain))


@cache
def _fields(form: type[Struct]) -> tuple[types.Field, ...]:
    info = types.type_info(form)
    return info.fields if isinstance(info, types.StructType) else ()


def _by_key(kind: types.DictType, fields: MultiDict[str, str]) -> dict[Enum, Any]:
    """A dictionary with an enum for its keys, each of which is a field of its own."""
    keys = kind.key_type.cls if isinstance(kind.key_type, types.EnumType) else ()
    given = (key for key in keys if fields.get(key.value))
    return {key: _value(kind.value_type, fields[key.value]) for key in given}


def _is_number(kind: types.Type) -> bool:
    return isinstance(kind, types.IntType)


def _not_understood() -> str:
    return _("The app did not understand that request.")


def _value(kind: types.Type, text: str) -> Any:
    """NODEFAULT stands for a field that was left blank."""
    match kind:
        case types.UnionType():
            inner = next(each for each in kind.types if not isinstance(each, types.NoneType))
            return _value(inner, text) if text else None
        case types.StrType():
            return _text(kind, text)
        case types.FrozenSetType():
            items = frozenset(_value(kind.item_type, item) for item in text.split(",") if item)
            if kind.max_length and len(items) > kind.max_length:
                raise FormError(_("Pick %(most)s at most.", most=kind.max_length))
            return items
        case _ if not text:
            return NODEFAULT
        case types.IntType():
            return _integer(kind, text)
        case types.BoolType():
            return _one_of({"1": True, "0": False}, text)
        case types.EnumType():
            members: list[Enum] = list(kind.cls)
            return _one_of({member.value: member for member in members}, text)
        case types.LiteralType():
            return _one_of({str(value): value for value in kind.values}, text)
        case types.TupleType() if len(parts := text.split(",")) == len(kind.item_types) and all(
            parts
        ):
            return tuple(map(_value, kind.item_types, parts))
    raise FormError(_not_understood())


def _text(kind: types.StrType, text: str) -> str:
    text = "" if is_blank(text) else text
    if kind.min_length and not text:
        raise FormError(_("Enter a name."))
    if kind.max_length and len(text) > kind.max_length:
        raise FormError(_("That is too long: %(most)s characters at most.", most=kind.max_length))
    return text


def _integer(kind: types.IntType, text: str) -> int:
    value, lowest, highest = whole_number(text), kind.ge or 0, 10**9 if kind.le is None else kind.le
    if not lowest <= value <= highest:
        message = _(
            "Enter a number from %(lowest)s to %(highest)s.",
            lowest=number(lowest),
            highest=number(highest),
        )
        raise FormError(message)
    return value


def _one_of(choices: dict[str, Any], text: str) -> Any:
    if text.lower() not in choices:
        raise FormError(_not_understood())
    return choices[text.lower()]
