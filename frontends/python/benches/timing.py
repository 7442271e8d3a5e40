"""Times some work."""

import time
from collections.abc import Callable

ENVS = 1024

# Something that is measured: each call takes a turn of a second or so, and returns how much it did in a second.
Meter = Callable[[], float]


def meter_of(work: Callable[[], object], things_done: int, seconds: float = 1) -> Meter:
    """Makes a meter of work that does so many things each time. It is done once first, to warm it up."""
    work()

    def measure() -> float:
        started = time.perf_counter()
        times = 0
        while time.perf_counter() - started < seconds:
            work()
            times += 1
        return times * things_done / (time.perf_counter() - started)

    return measure
