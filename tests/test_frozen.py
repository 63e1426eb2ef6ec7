"""`@frozen` stands in for `@dataclass(frozen=True)`, so it must behave as that does."""

from dataclasses import FrozenInstanceError, dataclass, replace

import pytest

from game.frozen import frozen


@pytest.mark.parametrize("decorator", [frozen, dataclass(frozen=True)], ids=["ours", "Python's"])
def test_it_compares_hashes_describes_and_refuses_change(decorator):
    @decorator
    class Nothing:
        pass

    @decorator
    class Word(Nothing):
        text: str

    @decorator
    class Scored(Word):
        points: int = 0

    @decorator
    class Twin(Word):
        pass

    scored = Scored("ten", 3)
    assert scored == Scored("ten", 3) != replace(scored, points=4)
    assert hash(scored) == hash(("ten", 3))
    assert len({Nothing(), Nothing(), Word("ten"), Word("ten"), Word("net"), Twin("ten"), Scored("ten")}) == 5
    assert Word("ten") != "ten"
    assert repr(scored).endswith("Scored(text='ten', points=3)")
    with pytest.raises(FrozenInstanceError):
        scored.points = 9
