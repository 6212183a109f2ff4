"""Python's garbage collector, whose usual pace costs a report a tenth of its time and frees next to nothing."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

SPARING = (2_000_000, 50, 100)


@contextmanager
def sparingly() -> Iterator[None]:
    """It still runs once the work gets long. Afterwards the caller has their own pace back."""
    former = gc.get_threshold()
    is_ours = 0 < former[0] < SPARING[0]
    if is_ours:
        gc.set_threshold(*SPARING)
    try:
        yield
    finally:
        if is_ours:
            gc.set_threshold(*former)
