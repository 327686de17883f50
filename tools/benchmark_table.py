#!/usr/bin/env python3
"""Runs the benchmarks, and prints each figure beside its target."""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
from dataclasses import dataclass

Figures = dict[str, dict[str, float]]
REPETITIONS = 5
TICKS = 600


@dataclass
class Row:
    work: str
    target: str
    measured: str
    is_met: bool


def measure(program: str, pattern: str, repetitions: int = REPETITIONS, **environment: str) -> Figures:
    """The median of each benchmark's every figure, by its name."""
    # A repetition of one is not made all at once, so that a busy moment cannot favour a peer.
    options = [f"--benchmark_repetitions={repetitions}", "--benchmark_enable_random_interleaving=true"]
    command = [program, f"--benchmark_filter={pattern}", "--benchmark_format=json", "--benchmark_min_time=0.1"]
    output = subprocess.run(command + options, env=os.environ | environment, stdout=subprocess.PIPE, check=True).stdout
    runs: dict[str, list[dict[str, float]]] = {}
    for run in json.loads(output)["benchmarks"]:
        if run.get("error_occurred"):
            raise SystemExit(f"{run['name']}: {run['error_message']}")
        if run["run_type"] == "iteration":
            name = run["name"].split("/iterations")[0].removesuffix("/real_time")
            runs.setdefault(name, []).append({key: value for key, value in run.items() if isinstance(value, float)})
    return {name: {key: statistics.median(run[key] for run in each) for key in each[0]} for name, each in runs.items()}


def growth(what: str, small: dict[str, float], large: dict[str, float]) -> Row:
    time, memory = (large[key] / small[key] for key in ("real_time", "bytes"))
    measured = f"{time:.1f}x the time, {memory:.1f}x the memory"
    return Row(f"Ten times the {what}", "At most 12x", measured, max(time, memory) <= 12)


def mover_row(work: str, name: str, figures: Figures) -> Row:
    ours, jolt, bullet = (figures[f"Mover/{mover}"]["real_time"] / TICKS for mover in (name, "Jolt", "Bullet"))
    measured = f"{jolt / ours:.1f}x: {ours:.2f} ms a tick, Jolt {jolt:.2f}, Bullet {bullet:.2f}"
    return Row(work, "10x Jolt", measured, jolt / ours >= 10)


def simulation_rows(figures: Figures) -> list[Row]:
    jolt, tick, alone, paired = (
        figures[name]["real_time"] for name in ("Mover/Jolt", "Battle/1000/2000", "Solve/1", "Solve/2")
    )
    paces = [figure["times_real_time"] for name, figure in figures.items() if name.startswith("Verify")]
    return [
        mover_row("Moving 1,000 bodies that pass through each other, as the peers' do", "Kheper", figures),
        mover_row("The same, with only ours colliding with each other", "KheperJostling", figures),
        Row(
            "A whole tick of 1,000 enemies and 2,000 projectiles",
            "Less than Jolt's moving",
            f"{tick / TICKS:.2f} ms, Jolt {jolt / TICKS:.2f}",
            tick < jolt,
        ),
        growth("enemies", figures["Battle/100/0"], figures["Battle/1000/0"]),
        growth("projectiles", figures["Battle/100/200"], figures["Battle/100/2000"]),
        growth("brushes, to load", figures["Load/2000"], figures["Load/20000"]),
        Row(
            "Verifying a campaign run",
            "1,000x real time",
            f"{min(paces):,.0f}x to {max(paces):,.0f}x",
            min(paces) >= 1000,
        ),
        Row("The solver on two cores", "1.8x one", f"{alone / paired:.2f}x", alone / paired >= 1.8),
    ]


def steady_rows(figures: Figures) -> list[Row]:
    ticks = figures["Ticks"]
    numbers, level = (figures[f"Reload/{kind}"]["real_time"] for kind in (0, 1))
    heaps = [figure for name, figure in figures.items() if name.startswith("Allocations")]
    counts = {
        kind: [round(sum(heap[key] for heap in heaps)) for key in (f"allocating_{kind}", kind)]
        for kind in ("ticks", "frames")
    }
    return [
        Row(
            "A campaign tick, at the 99.9th percentile",
            "833 µs",
            f"{ticks['p999_us']:.0f} µs; the median is {ticks['median_us']:.0f}",
            ticks["p999_us"] <= 833,
        ),
        Row(
            "Heap allocation in steady play",
            "None",
            "In " + " and ".join(f"{some:,} of {whole:,} {kind}" for kind, (some, whole) in counts.items()),
            not any(some for some, _ in counts.values()),
        ),
        Row(
            "Reloading `gate`",
            "1 s",
            f"{numbers / 1000:.2f} s for numbers, {level / 1000:.2f} s for the map",
            level < 1000,
        ),
    ]


def first_frame_row(program: str, path: str) -> Row:
    with tempfile.TemporaryDirectory() as empty:
        figure = measure(program, "FirstFrame", 1, KHEPER_BIG_MAP=path, XDG_CACHE_HOME=empty)["FirstFrame"]
    seconds, megabytes = figure["real_time"] / 1000, figure["peak_megabytes"]
    return Row(
        f"First frame of `{os.path.basename(path)}`, nothing cached",
        "2 s, 500 MB",
        f"{seconds:.2f} s, {megabytes:.0f} MB",
        seconds <= 2 and megabytes < 500,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("big_map", nargs="?")
    arguments = parser.parse_args()
    rows = simulation_rows(measure(arguments.program, "Mover|Battle|Load|Verify|Solve"))
    rows += steady_rows(measure(arguments.program, "Ticks|Allocations|Reload", 1))
    if arguments.big_map:
        rows.append(first_frame_row(arguments.program, arguments.big_map))
    print("| Work | Target | Measured | Met |\n|---|---|---|---|")
    for row in rows:
        print(f"| {row.work} | {row.target} | {row.measured} | {'yes' if row.is_met else '**no**'} |")


if __name__ == "__main__":
    main()
