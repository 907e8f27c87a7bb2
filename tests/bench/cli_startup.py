#!/usr/bin/python3
"""Times inkling-cli to its first prompt, with no history and with a long one, and times `stats`.

Exits with status 1 if a target is missed. Use a Release build on a quiet machine.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

FIRST_DAY = date(2021, 6, 19)
PROMPT_TARGET_MS = 20
SLOWDOWN_TARGET = 1.2
STATS_TARGET_MS = 100


def won_game(index: int) -> dict[str, object]:
    """Every past daily puzzle, and then practice: all of them count in the same statistics."""
    days = max(1, (date.today() - FIRST_DAY).days)
    began = FIRST_DAY + timedelta(index % days)
    return {
        "id": f"{index * 0x9E3779B97F4A7C15F39CC0605CEDC835 % 2**128:032x}",
        **({"kind": "numbered", "number": index} if index < days else {"kind": "practice"}),
        "language": "en", "length": 5, "turns": 6, "boards": 1, "secrets": "PAUSE",
        "began": began.isoformat(), "played_at": int(time.mktime(began.timetuple())) * 1000 + index,
        "moves": " ".join(["EARTH"] * (index % 6) + ["PAUSE"]),
    }


def fill_history(program: Path, data_dir: Path, games: int) -> None:
    file = data_dir.with_suffix(".json")
    file.write_text(json.dumps(
        {"format": "inkling-history", "version": 1, "games": [won_game(index) for index in range(games)]}))
    subprocess.run([program, "import", file, "--data-dir", data_dir], check=True, capture_output=True)
    counted = json.loads(subprocess.check_output([program, "stats", "--json", "--data-dir", data_dir]))
    assert counted["played"] == games, counted


def milliseconds_until(text: bytes, command: list[str | Path]) -> float:
    start = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        seen = b""
        while text not in seen:
            chunk = os.read(process.stdout.fileno(), 4096)
            assert chunk, seen
            seen += chunk
        elapsed = time.perf_counter() - start
        process.communicate()
    return 1000 * elapsed


def measure(program: Path, scratch: Path, games: int, runs: int) -> dict[str, float]:
    """Medians of runs taken in turn, so that other load weighs on all alike."""
    fill_history(program, scratch / "empty", 0)
    fill_history(program, scratch / "long", games)
    times: dict[str, list[float]] = {}
    for run in range(runs):
        cases: list[tuple[str, bytes, list[str], str]] = [
            ("first", b"Enter guess", [], f"new-{run}"),
            ("empty", b"Enter guess", [], "empty"),
            ("long", b"Enter guess", [], "long"),
            ("stats", b"}", ["stats", "--json"], "long"),
        ]
        for name, text, arguments, folder in cases:
            command: list[str | Path] = [program, *arguments, "--data-dir", scratch / folder]
            times.setdefault(name, []).append(milliseconds_until(text, command))
    return {name: statistics.median(values) for name, values in times.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the inkling-cli executable")
    parser.add_argument("--games", type=int, default=50_000)
    parser.add_argument("--runs", type=int, default=51)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        median = measure(options.program.resolve(), Path(scratch), options.games, options.runs)
    results = [
        ("prompt, first launch (ms)", median["first"], PROMPT_TARGET_MS),
        ("prompt, empty history (ms)", median["empty"], PROMPT_TARGET_MS),
        (f"prompt, {options.games:,} games (ms)", median["long"], PROMPT_TARGET_MS),
        ("  against the empty history", median["long"] / median["empty"], SLOWDOWN_TARGET),
        (f"stats, {options.games:,} games (ms)", median["stats"], STATS_TARGET_MS),
    ]
    for name, value, target in results:
        print(f"{name:<30}{value:8.2f}   target {target:<5}{'met' if value <= target else 'MISSED'}")
    return 0 if all(value <= target for _, value, target in results) else 1


if __name__ == "__main__":
    sys.exit(main())
