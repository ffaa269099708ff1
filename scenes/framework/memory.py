"""Giving memory back to the system."""

import ctypes
import gc
import sys
from contextlib import suppress


def give_back() -> None:
    """Closed scenes are reference cycles, and the size of their pictures does not trigger a collection."""
    gc.collect()
    trim_heap()


def trim_heap() -> None:
    """The C library of most Linux systems keeps what is freed in the middle of its heap, unless asked."""
    if sys.platform == "linux":
        with suppress(AttributeError, OSError):  # musl has no such function
            ctypes.CDLL(None).malloc_trim(0)
