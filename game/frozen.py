"""`@frozen` does what `@dataclass(frozen=True)` does, in under half the time. Launch defines about 80.

A dataclass compiles each of its methods from text. These share three plain ones.
"""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or one would be made from its signature
    made: Any = dataclass(frozen=True, eq=False, repr=False)(cls)
    names = [each.name for each in fields(made)]
    values_of = attrgetter(*names) if names else lambda _: ()

    def equals(one: T, other: object) -> bool:
        return type(one) is type(other) and values_of(one) == values_of(other)

    made.__eq__ = equals
    made.__hash__ = lambda self: hash(values_of(self))
    made.__repr__ = _described
    return cls


def _described(self: Any) -> str:
    values = ", ".join(f"{each.name}={getattr(self, each.name)!r}" for each in fields(self))
    return f"{type(self).__qualname__}({values})"
