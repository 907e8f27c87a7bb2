#!/usr/bin/python3
"""Times the solver under Wine beside Linux, in turns, and checks that the answers agree.

After `tools/run cli --version` and `tools/windows`: tools/cross/with-wine tests/bench/windows_solver.py
"""

import argparse
import resource
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SEARCHES = ["--opener fuzzy --threads 1", "--opener fuzzy --threads 2", "--opener mamma --hard --threads 1"]


def processor_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(command):
    """The answer, the seconds on the clock, and those of the processor."""
    start, used = time.perf_counter(), processor_seconds()
    answer = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    return answer, time.perf_counter() - start, processor_seconds() - used


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--linux", default=ROOT / "build/inkling-cli")
    parser.add_argument("--windows", default=ROOT / "build-windows/inkling-cli.exe")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("searches", nargs="*", default=SEARCHES, help="options of `solve`, each set quoted")
    arguments = parser.parse_args()
    print("| `solve` | Linux | Wine | ratio | ratio of processor time |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as history:
        for search in arguments.searches:
            options = ["solve", *search.split(), "--json", "--data-dir", history]
            runs = [timed([*program, *options]) for _ in range(arguments.runs)
                    for program in ([arguments.linux], ["wine", arguments.windows])]
            assert len({answer for answer, _, _ in runs}) == 1, runs
            linux, wine, linux_used, wine_used = (statistics.median(run[figure] for run in runs[system::2])
                                                  for figure in (1, 2) for system in (0, 1))
            print(f"| `{search}` | {linux:.2f} s | {wine:.2f} s | {wine / linux:.2f} | "
                  f"{wine_used / linux_used:.2f} |", flush=True)


if __name__ == "__main__":
    main()
