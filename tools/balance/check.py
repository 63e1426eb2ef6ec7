"""One measured figure, and the range that it should be in."""

from typing import NamedTuple


class Check(NamedTuple):
    what: str
    measured: float
    low: float
    high: float
    unit: str = ""

    @property
    def is_met(self) -> bool:
        return self.low <= self.measured <= self.high

    def __str__(self) -> str:
        target, verdict = f"{self.low:g} to {self.high:g}{self.unit}", "yes" if self.is_met else "**no**"
        return f"| {self.what} | {target} | {self.measured:.1f}{self.unit} | {verdict} |"
