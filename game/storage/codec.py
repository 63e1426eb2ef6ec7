"""Frozen dataclasses as JSON. Reading is led by type hints, so a save can build nothing else."""

import json
import zlib
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

_CLASS_KEY = "is"
_SCALARS = (int, float, str, bool, NoneType)

_field_types = cache(get_type_hints)


def encode(value: object) -> str:
    """A checksum comes first, because a flipped letter can leave good JSON and an impossible game."""
    text = json.dumps(_plain(value), separators=(",", ":"), sort_keys=True)
    return f"{_checksum(text)} {text}"


def decode(kind: Any, stored: object) -> Any:
    """Raises ValueError unless `stored` holds a `kind`."""
    checksum, _, text = str(stored).partition(" ")
    if checksum != _checksum(text):
        raise ValueError("the checksum does not match")
    return _build(kind, json.loads(text))


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def _plain(value: Any) -> object:
    """What could not be read back is refused now, and not found out at the next launch."""
    if type(value) in _SCALARS:
        return value
    if type(value) is tuple:
        return [*map(_plain, value)]
    if not is_dataclass(value):
        raise TypeError(f"a save cannot hold a {type(value).__name__}")
    kind: Any = type(value)
    return {_CLASS_KEY: kind.__name__} | {name: _plain(getattr(value, name)) for name in _field_names(kind)}


@cache
def _field_names(kind: Any) -> list[str]:
    return [each.name for each in fields(kind)]


def _build(kind: Any, data: Any) -> Any:
    for option, items in _options(kind):
        if (option in _SCALARS and type(data) is option) or (option is float and type(data) is int):
            return data
        if items and isinstance(data, list):
            kinds = items[:1] * len(data) if items[-1] is ... else items
            return tuple(_build(each, item) for each, item in zip(kinds, data, strict=True))
        if isinstance(data, dict) and data.get(_CLASS_KEY) == option.__name__ and is_dataclass(option):
            return _build_dataclass(option, data)
    raise ValueError(f"expected {kind}, not {data!r:.60}")


@cache
def _options(kind: Any) -> list[tuple[Any, tuple[Any, ...]]]:
    """The types that it allows. A tuple comes with those of its items."""
    options = get_args(kind) if get_origin(kind) in (UnionType, Union) else (kind,)
    return [(each, get_args(each) if get_origin(each) is tuple else ()) for each in options]


def _build_dataclass(kind: Any, data: dict[str, Any]) -> Any:
    # A field that the save lacks takes its default, so a dataclass can gain one without a migration.
    values = {name: _build(hint, data[name]) for name, hint in _field_types(kind).items() if name in data}
    try:
        return kind(**values)
    except TypeError as error:
        raise ValueError(error) from error
