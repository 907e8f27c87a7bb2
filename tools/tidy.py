#!/usr/bin/python3
"""Runs clang-tidy over a unity build's sources, so each target's headers are parsed once."""

import argparse
import json
import os
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# A tenth of the usual steps for each function. The full number would not fit CI's time.
ANALYZER_BUDGET = ["-Xclang", "-analyzer-config", "-Xclang", "max-nodes=20000"]
GCC_ONLY = ("-Wno-restrict", "-Wno-free-nonheap-object", "-Werror")


def flags_of(command: str) -> list[str]:
    words = shlex.split(command)
    return [word for word in words[1:words.index("-o")] if word not in GCC_ONLY]


def tidy(entry: dict[str, str]) -> bool:
    source = Path(entry["file"])
    if source.name.startswith("unity_"):
        # The static analyzer follows included sources only from a file of this name.
        source = Path(shutil.copy(source, source.with_name(f"UnifiedSource-{source.stem}.cpp")))
    command = ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(source)]
    if "/tests/" in entry["file"]:
        # Each assertion doubles the paths that the analyzer would walk.
        command.append("--checks=-clang-analyzer-*")
    elif "/src/gui/" in entry["file"]:
        # A new window belongs to its parent, which the analyzer cannot see.
        command.append("--checks=-clang-analyzer-cplusplus.NewDeleteLeaks")
    result = subprocess.run([*command, "--", *flags_of(entry["command"]), *ANALYZER_BUDGET],
                            cwd=entry["directory"], capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout + result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder configured with CMAKE_UNITY_BUILD")
    parser.add_argument("only", nargs="?", default="", help="check only sources whose path holds this")
    arguments = parser.parse_args()
    entries = json.loads((arguments.build / "compile_commands.json").read_text())
    chosen = [entry for entry in entries if arguments.only in os.path.relpath(entry["file"], ROOT)]
    with ThreadPoolExecutor(1 if arguments.only else os.cpu_count()) as pool:
        results = list(pool.map(tidy, chosen))
    print(f"clang-tidy: {sum(results)} of {len(results)} units clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
