"""Word counts from the language models of the Onboard on-screen keyboard."""

from collections import Counter
from itertools import takewhile
from pathlib import Path

from .files import read_source

FOLDER = Path("/usr/share/onboard/models")


def counts(locale: str) -> Counter[str]:
    """How often each word was seen, with `Apple` and `apple` counted apart."""
    lines = read_source(FOLDER / f"{locale}.lm", "onboard-data")
    single_words = takewhile(bool, lines[lines.index("\\1-grams:") + 1:])
    return Counter({word: int(count) for count, word in map(str.split, single_words)})
