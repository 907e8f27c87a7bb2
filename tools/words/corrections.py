"""The model-labelled corrections that are applied to what the sources give."""

import fnmatch
import re
from pathlib import Path

from .files import read_lines

FOLDER = Path(__file__).parent / "corrections"
# Patterns ignore these marks, which come and go as a Greek or Russian word inflects.
UNSTRESSED = str.maketrans("άέήίόύώё", "αεηιουωе")


def lines(code: str, name: str) -> list[str]:
    """A language has only the files that it needs."""
    path = FOLDER / code / name
    written = read_lines(path) if path.exists() else []
    return [line for line in written if line.strip() and not line.startswith("#")]


def entries(code: str, name: str) -> set[str]:
    """The words of a file that sets them apart by white space."""
    return {word for line in lines(code, name) for word in line.split()}


def flagged(code: str, name: str) -> list[tuple[str, str]]:
    """The words of a file, each with the flags after its slash, which say how it inflects."""
    return [(word, flags) for word, _, flags in (entry.partition("/") for entry in entries(code, name))]


def table(code: str, name: str) -> dict[str, str]:
    """The rest of each line, by its first word."""
    return {word: rest for word, _, rest in (line.partition(" ") for line in lines(code, name))}


class Patterns:
    """A file of words in which `*` stands for any letters, and a leading `!` makes an exception."""

    def __init__(self, code: str, name: str) -> None:
        listed = entries(code, name)
        self._exceptions = self._compile({entry[1:] for entry in listed if entry.startswith("!")})
        self._patterns = self._compile({entry for entry in listed if not entry.startswith("!")})

    @staticmethod
    def _compile(patterns: set[str]) -> re.Pattern[str]:
        return re.compile("|".join(map(fnmatch.translate, sorted(patterns))).translate(UNSTRESSED))

    def __contains__(self, word: str) -> bool:
        plain = word.translate(UNSTRESSED)
        return bool(self._patterns.fullmatch(plain)) and not self._exceptions.fullmatch(plain)


def corrected(code: str, candidates: set[str]) -> set[str]:
    """The secrets that the candidates leave. The blocklist has the last word."""
    blocked = Patterns(code, "block.txt")
    words = (candidates - entries(code, "drop.txt")) | entries(code, "add.txt")
    return {word for word in words if word not in blocked}
