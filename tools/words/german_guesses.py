"""The German words that are accepted as guesses and used for nothing else."""

import gzip
import re
from collections.abc import Iterator

from . import corrections, dictd, fetched
from .files import installed
from .hunspell import Entry
from .language import LENGTHS

# A headword, its sound, and its grammar, which the name of a place lacks.
HEADWORD = re.compile(r"^(?:sich |etw\. |jdn\. |jdm\. |jdn\./etw\. )*(\w+) /[^/\n]+/(?:.*<(.+)>)?", re.M)
# Hunspell's flags for a part of speech. The past of a verb may be strong, so it is not guessed.
FLAGS = {"adj": "A", "v": "I"}
# Nobody says atm, rechn or öffn.
NEEDS_ITS_E = re.compile(r".*([^aeiouäöüyhlrmn]|ch)[mn]")


def _headwords() -> Iterator[Entry]:
    path = installed(dictd.FOLDER / "freedict-deu-eng.dict.dz", "dict-freedict-deu-eng")
    for word, grammar in set(HEADWORD.findall(gzip.decompress(path.read_bytes()).decode())):
        part = grammar.partition(",")[0]
        if part == "pl" and word.endswith(("e", "er", "el")):
            yield Entry(word, frozenset("N"))  # the dative
        elif grammar:
            yield Entry(word, frozenset(FLAGS.get(part, "")))


def short_imperative(infinitive: str) -> set[str]:
    """The stem alone, as in sag and lauf, if it can be said."""
    stem = re.sub("e?n$", "", infinitive)
    return set() if NEEDS_ITS_E.fullmatch(stem) else {stem}


def words() -> set[str]:
    dictionary = fetched.frami(max(LENGTHS))
    labelled = [Entry(word, frozenset(flags)) for word, flags in corrections.flagged("de", "guesses.txt")]
    found: set[str] = set()
    for entry in [*dictionary.entries, *_headwords(), *labelled]:
        if entry.word[1:].islower():  # no abbreviation such as GmbH
            found |= dictionary.forms(entry)
            if "I" in entry.flags and entry.word.endswith("n"):
                found |= short_imperative(entry.word)
    return {word.lower() for word in found if re.search("[aeiouäöüyé]", word.lower())}
