"""Where the cursor goes next."""

from collections.abc import Sequence

from game.engine.geometry import Box
from game.ui.widgets.lists import ListView
from game.ui.widgets.widget import Widget

SIDEWAYS_COST = 3


def neighbour(widgets: Sequence[Widget], start: Widget, dx: int, dy: int) -> Widget:
    """The nearest widget that way. Past the edge of the screen, the search comes round from the other."""
    if dx and dy:
        return neighbour(widgets, neighbour(widgets, start, dx, 0), 0, dy)

    def spans(box: Box) -> tuple[float, float, float, float]:
        """Its two ends along the way of travel, and its two ends across."""
        ends, across = ((box.x, box.right), (box.y, box.bottom))[:: 1 if dx else -1]
        near, far = sorted(end * (dx + dy) for end in ends)
        return (near, far, *across)

    near, far, low, high = spans(start.box)

    def cost(widget: Widget) -> tuple[bool, bool, float]:
        its_near, _, its_low, its_high = spans(widget.box)
        apart = max(its_low - high, low - its_high, -1) + 1
        off_centre = abs(its_low + its_high - low - high) / 50
        # Left and right keep to their row while it has anything in it.
        return (bool(dx and apart), its_near < far - 1, its_near + apart * SIDEWAYS_COST + off_centre)

    def is_alongside(widget: Widget) -> bool:
        its_near, its_far, _, _ = spans(widget.box)
        return its_near < far - 1 and its_far > near + 1

    others = [each for each in widgets if each is not start and each.is_focusable and not is_alongside(each)]
    if dx and not others and isinstance(start, ListView):  # or the only way out would be past its every row
        return neighbour(widgets, start, 0, dx)
    return min(others, key=cost, default=start)


def next_panel(widgets: Sequence[Widget], start: Widget, direction: int) -> Widget:
    """The first widget of the next panel. On a screen of one panel, simply the next widget."""
    focusable = [each for each in widgets if each.is_focusable or each is start]
    firsts = {each.panel: each for each in reversed(focusable)}
    if len(firsts) == 1:
        return focusable[(focusable.index(start) + direction) % len(focusable)]
    order = sorted(firsts.values(), key=focusable.index)
    return order[(order.index(firsts[start.panel]) + direction) % len(order)]
