"""A language folder: its alphabet, and the folding that decides a word's length and identity."""

import json
from collections.abc import Iterable
from pathlib import Path

LENGTHS = range(3, 11)


class Language:
    def __init__(self, folder: Path, lengths: range = LENGTHS) -> None:
        description = json.loads((folder / "language.json").read_text(encoding="utf-8"))
        self.folder = folder
        self.code: str = description["code"]
        self.secrets_file: Path = folder / description.get("words", "words.txt")
        self.lengths = lengths
        self._letters = frozenset(description["alphabet"])
        self._capitals = str.maketrans(description.get("capitals", {}))
        self._folding = str.maketrans(description.get("folding", {}))

    def fold(self, word: str) -> str:
        """A word's tiles. Folding comes first too, since Python makes three capitals of the Greek ΐ."""
        return word.translate(self._capitals).translate(self._folding).upper().translate(self._folding)

    def length(self, word: str) -> int:
        return len(self.fold(word))

    def is_playable(self, word: str) -> bool:
        """Whether the word is in lower case, in the alphabet, and of a length that the game has."""
        folded = self.fold(word)
        return len(folded) in self.lengths and word.islower() and self._letters.issuperset(folded)

    def distinct(self, words: Iterable[str]) -> set[str]:
        """The playable words, keeping the first of those that are typed alike."""
        spellings: dict[str, str] = {}
        for word in filter(self.is_playable, words):
            spellings.setdefault(self.fold(word), word)
        return set(spellings.values())

    def by_length(self, words: Iterable[str]) -> dict[int, list[str]]:
        """Each group keeps the order that the words came in."""
        groups: dict[int, list[str]] = {}
        for word in words:
            groups.setdefault(self.length(word), []).append(word)
        return groups
