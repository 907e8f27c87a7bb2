"""A word's English, for the languages that no free dictionary explains in their own words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from . import dictd, glossary
from .files import read_lines

ROOT = Path(__file__).parents[2]
MOST_TRANSLATIONS = 3

Pair = tuple[str, str, int]  # a word, its English, and how far down the entry that comes


def _choices(text: str) -> list[str]:
    parts = (part.strip(" .") for part in re.split("[,;]", glossary.ASIDE.sub("", text)))
    return list(filter(None, parts))


def _headword(head: str) -> str:
    return re.split(" [/<]", head)[0]


def _backwards(english: str, first_sense: str) -> Iterator[Pair]:
    """The later translations stray from the English word's usual sense."""
    return ((word, english, place) for place, word in enumerate(_choices(first_sense)[:2]))


def _pairs(dictionary: str) -> Iterator[Pair]:
    if dictionary == "mueller7":
        for head, *body in dictd.entries(dictionary, "mueller7-dict"):
            yield from _backwards(head, re.split(r" 2[.)] ", " ".join(body))[0])
        return
    for head, *body in dictd.freedict(dictionary):
        if dictionary.startswith("eng-"):
            yield from _backwards(_headword(head), "".join(body[:1]))
        else:
            senses = body[:1] + [line for line in body[1:] if re.match(r"\d+\. ", line)]
            for place, english in enumerate(_choices(",".join(senses))):
                yield _headword(head), english, place


def english(dictionaries: Iterable[str]) -> dict[str, str]:
    """By word. Only English secrets serve as translations, for those are known and inoffensive."""
    fit = set(read_lines(ROOT / "words.txt"))
    common = set(read_lines(ROOT / "resources" / "languages" / "en" / "common.txt"))
    scores: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for dictionary in dictionaries:
        for word, translation, place in _pairs(dictionary):
            if translation in fit:
                scores[word][translation] += (120 if translation in common else 60) // (1 + place)
    return {word: ", ".join(translation for translation, score in found.most_common(MOST_TRANSLATIONS)
                            if 2 * score >= max(found.values()))
            for word, found in scores.items()}
