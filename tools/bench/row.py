"""One line of the benchmark's table."""

from typing import NamedTuple


class Row(NamedTuple):
    what: str
    value: float
    target: float
    unit: str
    detail: str = ""
    is_a_floor: bool = False  # so more is better

    @property
    def is_met(self) -> bool:
        return self.value >= self.target if self.is_a_floor else self.value <= self.target

    def __str__(self) -> str:
        target = f"{'≥' if self.is_a_floor else '≤'} {self.target:g}{self.unit}"
        measured = f"{self.value:.{2 if abs(self.value) < 10 else 1}f}{self.unit}"
        detail = f" ({self.detail})" if self.detail else ""
        return f"| {self.what} | {target} | {measured}{detail} | {'yes' if self.is_met else '**no**'} |"
