"""The run's figures and places, as its screens say them."""

from decimal import Decimal

from game.activities.run.charms import CHARMS
from game.activities.run.state import ROUNDS_ON_A_FLOOR, Held, Run
from game.activities.run.tally import Change
from game.i18n import N_, numeral, tr

LONGEST_FIGURE = 9
LARGE_NUMBERS = {2: N_("{n}M"), 3: N_("{n}B"), 4: N_("{n}T")}  # by the power of a thousand


def figure(n: int) -> str:
    """9,999,999, then 12.34M, 1.234T and 1.23e15. It rounds down, so a near miss never reads as a pass."""
    if -(10**6) < n < 10**7:
        return numeral(n)
    exact = Decimal(abs(n))  # str() refuses a very long int
    sign, power = "-" * (n < 0), exact.adjusted()
    digits = "".join(map(str, exact.as_tuple().digits[:4]))
    if pattern := LARGE_NUMBERS.get(power // 3):
        point = power % 3 + 1
        return sign + tr(pattern, n=numeral(int(digits) / 10 ** (4 - point), "g"))
    exponent = f"e{power}"
    return (sign + numeral(int(digits[:3]) / 100, ".2f"))[: LONGEST_FIGURE - len(exponent)].rstrip(
        ".,"
    ) + exponent


def multiple(score: int, base: int) -> str:
    """0.75, 2.5 or 14: how many times the base it is."""
    hundredths = (score * 100 + base // 2) // base
    if hundredths >= 1000:
        return figure(hundredths // 100)
    return numeral(round(hundredths / 100, 2 if hundredths < 100 else 1), "g")


def charm_status(held: Held) -> str:
    """What a charm that grows has come to. Any other has no status."""
    effect = CHARMS[held.id].effect
    match effect.grows if effect else None:
        case Change.LETTERS:
            return tr("Now +{n} letter points", n=figure(held.charge))
        case Change.MULT:
            return tr("Now +{n} mult", n=figure(held.charge))
        case Change.TIMES:
            return tr("Now ×{n} mult", n=numeral(1 + held.charge / 10, "g"))
    return ""


def stage_name(run: Run) -> str:
    return tr("Floor {floor}, round {round}", floor=run.floor, round=run.stage % ROUNDS_ON_A_FLOOR + 1)
