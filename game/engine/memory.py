"""Giving memory back at moments when nobody will notice."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress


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
    if sys.platform == "linux":
        # glibc keeps the gaps that old images leave, unless it is asked for them.
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
