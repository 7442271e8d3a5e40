"""Measures the package beside its peers, and marks each ratio that misses its aim. `cargo xtask bench-gym` runs it."""

import os
import statistics
import sys

import grpc
import ours
from serving import server_of
from timing import Meter

# The meters take turns, so that a slow spell of the machine falls on them all. Each figure is the median of its turns.
ROUNDS = 5
MOVES_BEFORE_A_COPY = 20

# What is measured, what it is compared with, and the least that their ratio should be.
AIMS = [
    ("Match 3", "the core's Match 3", 0.5),
    ("Match 3", "tile-match-gym", 700),
    ("Switch", "Jumanji", 10),
    ("copies", "copies of 2048", 3),
    ("StepPacked", "Step", 10),
]


def measure(meters: dict[str, Meter]) -> dict[str, float]:
    rates: dict[str, list[float]] = {name: [] for name in meters}
    for _ in range(ROUNDS):
        for name, meter in meters.items():
            rates[name].append(meter())
    medians = {name: statistics.median(turns) for name, turns in rates.items()}
    for name, rate in medians.items():
        print(f"{name:32}{rate:12,.0f} a second", flush=True)
    return medians


def measure_on_every_core(binary: str) -> dict[str, float]:
    with server_of(binary) as address, grpc.insecure_channel(address) as channel:
        meters = {
            "StepPacked": ours.packed_steps(channel),
            "Step": ours.plain_steps(channel),
            "Match 3 on two threads": ours.vector_steps("Match3", num_threads=2),
        }
        return measure(meters)


def measure_on_one_core() -> dict[str, float]:
    # JAX starts a thread for each core that it may use, as it is imported.
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    import peers

    meters = {
        "Match 3": ours.vector_steps("Match3"),
        "the core's Match 3": ours.core_steps,
        "tile-match-gym": peers.tile_match_steps(),
        "Switch": ours.vector_steps("Switch"),
        "Jumanji": peers.jumanji_steps(auto_resets=True),
        "Jumanji with no reset": peers.jumanji_steps(auto_resets=False),
        "copies": ours.copies(MOVES_BEFORE_A_COPY),
        "copies of 2048": peers.copies_of_2048(MOVES_BEFORE_A_COPY),
        "stepped copies": ours.stepped_copies(MOVES_BEFORE_A_COPY),
        "stepped copies of 2048": peers.stepped_copies_of_2048(MOVES_BEFORE_A_COPY),
        "Match 3, level 30": ours.vector_steps("Match3", level=30),
        "Klink": ours.vector_steps("Klink"),
        "Clench": ours.vector_steps("Clench"),
        "Duel": ours.vector_steps("Duel"),
    }
    return measure(meters)


def main() -> None:
    rates = measure_on_every_core(sys.argv[1]) | measure_on_one_core()
    for name, other, aim in AIMS:
        ratio = rates[name] / rates[other]
        print(f"{name} is {ratio:,.2f} times {other}; the aim is {aim}" + ("" if ratio >= aim else "    MISSED"))


if __name__ == "__main__":
    main()
