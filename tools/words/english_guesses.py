"""The English words that are accepted as guesses and used for nothing else."""

import re

from . import corrections, fetched, scowl, wordnet
from .files import read_source

# WordNet's lexicographer files of languages, of people and of times.
NAMED_KINDS = ("10", "18", "28")
SHORTEST_NAME = 4  # the shorter are mostly abbreviations, such as Feb


def _with_s(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if re.search("([sxz]|[csz]h)$", word) else "s")


def _before_e(word: str) -> str:
    return re.sub("(?<=[^aeiou])y$", "i", word.removesuffix("e"))


def forms(word: str, flags: str) -> set[str]:
    """S marks a noun, V a verb, D a verb that doubles its last letter, and A an adjective that compares."""
    stem = word + word[-1] if "D" in flags else word
    found = {word}
    if set(flags) & set("SVD"):
        found.add(_with_s(word))
    if set(flags) & set("VD"):
        found |= {_before_e(stem) + "ed", re.sub("(?<=[^eo])e$", "", stem) + "ing"}
    if "A" in flags:
        found |= {_before_e(stem) + "er", _before_e(stem) + "est"}
    return found


def _capitalised() -> set[str]:
    """Months, days, feasts, peoples, faiths and languages, but no one person or place."""
    words: set[str] = set()
    for part in ("noun", "adj"):
        for line in read_source(wordnet.FOLDER / f"data.{part}", "wordnet-base"):
            fields = line.partition(" | ")[0].split()
            if line[0].isdigit() and "@i" not in fields and (part == "adj" or fields[1] in NAMED_KINDS):
                words.update(word.partition("(")[0] for word in fields[4:4 + 2 * int(fields[3], 16):2])
    names = {word for word in words if word.istitle() and len(word) >= SHORTEST_NAME}
    return {word.lower() for word in (names | set(map(_with_s, names))) & scowl.capitalised()}


def words() -> set[str]:
    labelled = {form for word, flags in corrections.flagged("en", "guesses.txt")
                for form in forms(word, flags)}
    return fetched.word_list() | _capitalised() | labelled
