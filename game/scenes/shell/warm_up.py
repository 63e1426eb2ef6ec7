"""Importing the screens behind the menu, so that neither launch nor a later frame waits for them all.

Launch imports only what the menu shows. The rest lies behind five seams, each an import inside a function:
`Cabinet.screens`, `Game.contest`, `Activity.flow`, the menu's `Doors` and the play screen. If the player
gets to one first, it imports whatever is still missing.
"""

import gc
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec
from pkgutil import iter_modules
from types import ModuleType
from typing import Any

from game.core.jobs import Job

# Play would otherwise import fsrs in the middle of a move. It needs the other, which is half of its cost.
LIBRARIES = ("typing_extensions", "fsrs")


@cache  # there is one such job in a process
def import_the_rest(*packages: ModuleType) -> Job[None]:
    """Every module in those packages, one in each step."""
    waiting = {}
    for package in packages:
        for spec in _modules_in(package.__name__, package.__path__):
            waiting[spec.name] = spec
            yield
    while waiting:
        yield from _import(next(iter(waiting)), waiting)
    for name in LIBRARIES:
        with suppress(ImportError):  # a later fsrs may do without it
            import_module(name)
        yield
    gc.freeze()  # see engine/memory.py


def _modules_in(package: str, path: Iterable[str]) -> Iterator[ModuleSpec]:
    """Without importing any."""
    for finder, name, _ in iter_modules(path, f"{package}."):
        if spec := finder.find_spec(name, None):
            yield spec
            yield from _modules_in(name, spec.submodule_search_locations or ())


def _import(name: str, waiting: dict[str, ModuleSpec]) -> Job[None]:
    """Whatever it imports goes first, or that would all fall in its own step."""
    spec = waiting.pop(name)
    if name in sys.modules:
        return
    for needed in _imports_of(spec):
        if needed in waiting:
            yield from _import(needed, waiting)
    import_module(name)
    yield


def _imports_of(spec: ModuleSpec) -> list[str]:
    """And much else: compiled code lists every name it uses, such as "game.ui" and then "theme"."""
    loader: Any = spec.loader
    names = loader.get_code(spec.name).co_names
    dotted = [name for name in names if "." in name]
    return dotted + [f"{package}.{name}" for package in dotted for name in names]
