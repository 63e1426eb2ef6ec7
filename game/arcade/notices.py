"""What the player has yet to be told, whichever screen is showing."""

from game.core.rules import TICKS_PER_SECOND

TICKS_SHOWN = 7 * TICKS_PER_SECOND


class Notices(list[str]):
    _ticks = 0

    @property
    def showing(self) -> str:
        return self[0] if self else ""

    def tell(self, notice: str) -> None:
        if notice not in self:
            self.append(notice)

    def tick(self) -> None:
        if self:
            self._ticks = (self._ticks + 1) % TICKS_SHOWN
            if self._ticks == 0:
                del self[0]
