"""Square boards, kept flat: cell = row * size + column."""

from functools import cache


@cache
def neighbours(size: int) -> tuple[tuple[int, ...], ...]:
    """For each cell, those that touch it across, down or diagonally."""
    cells = range(size * size)

    def touch(one: int, other: int) -> bool:
        return max(abs(one // size - other // size), abs(one % size - other % size)) == 1

    return tuple(tuple(other for other in cells if touch(cell, other)) for cell in cells)
