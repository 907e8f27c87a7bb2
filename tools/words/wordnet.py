"""WordNet's senses and its lists of irregular forms."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from .files import read_source

FOLDER = Path("/usr/share/wordnet")
PARTS = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}


@dataclass(frozen=True)
class Sense:
    part: str
    words: tuple[str, ...]
    topic: int  # the number of its lexicographer file
    gloss: str
    usages: frozenset[str]


def _records(name: str) -> list[str]:
    # The licence heads each file, indented.
    return [line for line in read_source(FOLDER / name, "wordnet-base") if not line.startswith(" ")]


def _read_senses(part: str) -> dict[str, Sense]:
    senses = {}
    for line in _records(f"data.{PARTS[part]}"):
        head, _, gloss = line.partition(" | ")
        fields = head.split()
        words = tuple(word.partition("(")[0] for word in fields[4:4 + 2 * int(fields[3], 16):2])
        usages = frozenset(target for pointer, target in zip(fields, fields[1:]) if pointer == ";u")
        senses[fields[0]] = Sense(part, words, int(fields[1]), gloss.strip(), usages)
    return senses


def _read_index(part: str) -> dict[str, list[Sense]]:
    senses = _read_senses(part)
    records = map(str.split, _records(f"index.{PARTS[part]}"))
    return {fields[0]: [senses[offset] for offset in fields[-int(fields[2]):]] for fields in records}


def _read_irregular(part: str) -> dict[str, list[str]]:
    return {form: bases for form, *bases in map(str.split, _records(f"{PARTS[part]}.exc"))}


def _read_uses() -> Counter[tuple[str, str, int]]:
    parts = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}
    uses: Counter[tuple[str, str, int]] = Counter()
    for key, number, count in map(str.split, _records("cntlist.rev")):
        word, _, kind = key.partition("%")
        uses[word, parts[kind[0]], int(number) - 1] += int(count)
    return uses


class WordNet:
    def __init__(self) -> None:
        self._index = {part: _read_index(part) for part in PARTS}
        self._irregular = {part: _read_irregular(part) for part in PARTS}
        self._uses = _read_uses()

    def senses(self, word: str, part: str) -> list[Sense]:
        """In WordNet's order, without the senses in which the word is a name or an abbreviation."""
        return [sense for sense in self._index[part].get(word, []) if word in sense.words]

    def uses(self, word: str, sense: Sense) -> int:
        """How often WordNet's tagged texts use the word in that sense."""
        return self._uses[word, sense.part, self._index[sense.part][word].index(sense)]

    def total_uses(self, word: str, part: str) -> int:
        return sum(self.uses(word, sense) for sense in self.senses(word, part))

    def irregular_bases(self, word: str, part: str) -> list[str]:
        return [base for base in self._irregular[part].get(word, []) if base != word]

    def lemmas(self) -> set[str]:
        return {word for part in PARTS for word in self._index[part] if self.senses(word, part)}
