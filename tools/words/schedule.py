"""The daily schedules, which must give every player the same puzzle N in every release."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from .files import DataError, read_lines, write_lines


def shuffled(words: Iterable[str]) -> list[str]:
    """Ordered by a hash, which unlike `random.shuffle` is the same in every Python."""
    return sorted(words, key=lambda word: hashlib.sha256(f"inkling {word}".encode()).digest())


def mended(schedule: list[str], secrets: set[str]) -> list[str]:
    """The schedule with an unscheduled secret in the place of each word that is no longer one."""
    unfit = [word for word in schedule if word not in secrets]
    spare = shuffled(secrets.difference(schedule))
    if len(spare) < len(unfit):
        raise DataError(f"no spare secret can take the place of {', '.join(unfit[len(spare):][:5])}"
                        " in the schedule: add one of the same length to add.txt")
    replacements = dict(zip(unfit, spare))
    return [replacements.get(word, word) for word in schedule]


def update(path: Path, secrets: set[str]) -> None:
    write_lines(path, mended(read_lines(path), secrets) if path.exists() else shuffled(secrets))
