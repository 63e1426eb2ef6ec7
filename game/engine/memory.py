"""Giving memory back at moments when nobody will notice."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8
GLIBC_SETTINGS = {M_ARENA_MAX: 1, M_MMAP_THRESHOLD: 500_000, M_TRIM_THRESHOLD: 3_000_000}


@contextmanager
def few_collections() -> Iterator[None]:
    """A full garbage collection can outlast a frame. So it passes over the modules, and waits for `tidy`."""
    young, middle, old = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(young, middle, 50 * old)
    gc.enable()  # main.py launches without it
    try:
        yield
    finally:
        gc.set_threshold(young, middle, old)
        gc.unfreeze()


def tidy() -> None:
    gc.collect()
    trim()


def trim() -> None:
    """glibc keeps the gaps that old images leave, unless it is asked for them."""
    _ask_glibc("malloc_trim", 0)


def keep_the_heap_small() -> None:
    """glibc would give each thread a heap of its own, and leave in it the gaps of large images."""
    for setting, value in GLIBC_SETTINGS.items():
        _ask_glibc("mallopt", setting, value)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):
            getattr(ctypes.CDLL(None), function)(*arguments)
