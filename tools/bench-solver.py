#!/usr/bin/python3
"""Times `inkling-cli solve` beside alex1770/wordle, as whole processes, and checks that the totals agree."""

import argparse
import json
import re
import resource
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

PEER_RULES: dict[str, list[str]] = {"normal": [], "hard": ["-H"], "ultra": ["-U"]}
USUAL_ROWS = ["salet", "crane", "adieu", "salet:hard", "salet:ultra"]


@dataclass(frozen=True)
class Row:
    secrets: Path
    guesses: Path
    opener: str
    rules: str


@dataclass(frozen=True)
class Timing:
    seconds: float
    output: str


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, help="the peer's executable")
    parser.add_argument("--lists", nargs="+", action="append", required=True, metavar="ITEM",
                        help="SECRETS GUESSES [OPENER[:hard|:ultra]...]; may be repeated. "
                             f"Without openers: {' '.join(USUAL_ROWS)}")
    parser.add_argument("--cli", type=Path, default=Path(__file__).resolve().parents[1] / "build/inkling-cli")
    parser.add_argument("--threads", type=int, nargs="+", default=[1, 2])
    parser.add_argument("--runs", type=int, default=5, help="of Inkling; the median counts")
    parser.add_argument("--peer-runs", type=int, default=1)
    parser.add_argument("--cpu", action="store_true", help="count processor time, for a busy machine")
    arguments = parser.parse_args()
    if min(arguments.runs, arguments.peer_runs) < 1 or any(len(items) < 2 for items in arguments.lists):
        parser.error("--lists takes two files, and there is at least one run")
    return arguments


def rows_of(items: list[str]) -> list[Row]:
    rows = []
    for text in items[2:] or USUAL_ROWS:
        opener, _, rules = text.partition(":")
        if rules and rules not in PEER_RULES:
            sys.exit(f"{text}: the rules are one of {', '.join(PEER_RULES)}")
        rows.append(Row(Path(items[0]), Path(items[1]), opener.lower(), rules or "normal"))
    return rows


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(command: list[str], runs: int, cpu: bool) -> Timing:
    clock = children_cpu_seconds if cpu else time.perf_counter
    seconds = []
    for _ in range(runs):
        start = clock()
        try:
            done = subprocess.run(command, capture_output=True, text=True)
        except OSError as error:
            sys.exit(f"{command[0]}: {error.strerror}")
        seconds.append(clock() - start)
        if done.returncode != 0:
            sys.exit(f"{' '.join(command)} failed: {done.stderr.strip()}")
    return Timing(statistics.median(seconds), done.stdout)


def peer_command(peer: Path, row: Row) -> list[str]:
    return [str(peer.resolve()), "-a", str(row.guesses), "-h", str(row.secrets), *PEER_RULES[row.rules],
            "-w", row.opener]


def own_command(cli: Path, row: Row, threads: int) -> list[str]:
    rules = [] if row.rules == "normal" else [f"--{row.rules}"]
    return [str(cli.resolve()), "solve", "--words", str(row.secrets), "--guesses", str(row.guesses), *rules,
            "--opener", row.opener, "--threads", str(threads), "--json"]


def peer_total(output: str) -> int | None:
    """None if no strategy wins every word, for which the peer prints a billion."""
    found = re.search(r"^Best first guess score \D*(\d+)", output, re.MULTILINE)
    if not found:
        sys.exit("The peer printed no total")
    return int(found[1]) if int(found[1]) < 10**9 else None


def compare(row: Row, arguments: argparse.Namespace) -> list[float]:
    """Prints the row, and returns how many times faster Inkling was with each number of threads."""
    peer = measure(peer_command(arguments.peer, row), arguments.peer_runs, arguments.cpu)
    total = peer_total(peer.output)
    cells = [row.secrets.name, row.rules, row.opener.upper(), str(total), f"{peer.seconds:.2f} s"]
    ratios = []
    for threads in arguments.threads:
        own = measure(own_command(arguments.cli, row, threads), arguments.runs, arguments.cpu)
        answer = json.loads(own.output)
        if not answer["proved"] or answer["total"] != total:
            sys.exit(f"{row.opener}, {row.rules}: the peer has {total}, but Inkling {own.output.strip()}")
        ratios.append(peer.seconds / own.seconds)
        cells.append(f"{own.seconds:.3f} s ({ratios[-1]:.0f}×)")
    print_cells(cells)
    return ratios


def print_cells(cells: list[str]) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def main() -> None:
    arguments = parse_arguments()
    rows = [row for items in arguments.lists for row in rows_of(items)]
    titles = ["Secrets", "Rules", "Opener", "Total", "Peer", *(f"Threads: {n}" for n in arguments.threads)]
    print_cells(titles)
    print_cells(["---"] * len(titles))
    ratios = [compare(row, arguments) for row in rows]
    means = [f"{statistics.geometric_mean(column):.0f}×" for column in zip(*ratios)]
    print_cells(["Geometric mean", "", "", "", "", *means])


if __name__ == "__main__":
    main()
