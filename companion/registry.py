"""Finding classes by where they are defined, so that no list of them has to be kept."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import walk_packages
from typing import TypeVar

_Base = TypeVar("_Base")


def defined_in(package: str, base: type[_Base]) -> Iterator[type[_Base]]:
    """Every subclass of `base` that the package's modules define."""
    for module in walk_packages(import_module(package).__path__, f"{package}."):
        for value in vars(import_module(module.name)).values():
            own = isinstance(value, type) and value.__module__ == module.name
            if own and issubclass(value, base) and value is not base:
                yield value
