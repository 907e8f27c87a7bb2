"""Hunspell dictionaries: their stems, and the forms that their affix rules give."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from .files import read_source

FOLDER = Path("/usr/share/hunspell")
# Options that name the flag of a stem which is no word by itself.
NOT_ALONE = ("NEEDAFFIX", "ONLYINCOMPOUND", "FORBIDDENWORD")
MOST_LOST = 3  # letters by which a form may be shorter than its stem


@dataclass(frozen=True)
class Entry:
    word: str
    flags: frozenset[str]
    tags: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Affix:
    strip: str
    add: str
    condition: re.Pattern[str]
    flags: frozenset[str]


class Dictionary:
    def __init__(self, name: str, package: str, encoding: str = "utf-8-sig", longest: int = 99,
                 folder: Path | None = None) -> None:
        """Forms of more than `longest` letters may be left out, which spares most of the work."""
        folder = folder or FOLDER
        self._longest = longest
        self._fitting: dict[tuple[str, str, int], list[Affix]] = {}
        lines = read_source(folder / f"{name}.aff", package, encoding)
        rules = [line.split() for line in lines if line.strip()]
        options = {rule[0]: rule[1] for rule in rules if len(rule) == 2}
        self._flag = re.compile({"long": "..", "num": r"\d+"}.get(options.get("FLAG", ""), "."))
        self._not_alone = {options[option] for option in NOT_ALONE if option in options}
        self._not_affixed = {options[option] for option in NOT_ALONE[1:] if option in options}
        self._prefixes = self._read_affixes(rules, "PFX", "^{}")
        self._suffixes = self._read_affixes(rules, "SFX", "{}$")
        lines = read_source(folder / f"{name}.dic", package, encoding)[1:]
        entries = (self._read_entry(line) for line in lines
                   if line[:1].isalpha() and len(line.split()[0].partition("/")[0]) <= longest + MOST_LOST)
        self.entries = [entry for entry in entries if not entry.flags & self._not_affixed]

    def _split(self, text: str) -> tuple[str, frozenset[str]]:
        word, _, flags = text.partition("/")
        return word, frozenset(self._flag.findall(flags))

    def _read_entry(self, line: str) -> Entry:
        first, *tags = line.split()
        return Entry(*self._split(first), frozenset(tags))

    def _read_affixes(self, rules: list[list[str]], kind: str, anchor: str) -> dict[str, list[Affix]]:
        affixes: dict[str, list[Affix]] = {}
        for _, flag, strip, addition, *rest in (rule for rule in rules if rule[0] == kind):
            if flag not in affixes:  # a flag's first line is a header
                affixes[flag] = []
                continue
            add, flags = self._split(addition)
            if not flags & self._not_affixed and (add.isalpha() or add == "0"):
                condition = re.compile(anchor.format(rest[0] if rest else "."))
                affixes[flag].append(Affix(strip.strip("0"), add.strip("0"), condition, flags))
        return affixes

    def _suffixes_for(self, word: str, flag: str) -> list[Affix]:
        """Those that the word's last letter and its length do not rule out."""
        key = flag, word[-1:], len(word)
        if key not in self._fitting:
            self._fitting[key] = [suffix for suffix in self._suffixes.get(flag, [])
                                  if suffix.strip[-1:] in ("", word[-1:])
                                  and len(word) - len(suffix.strip) + len(suffix.add) <= self._longest]
        return self._fitting[key]

    def _suffixed(self, entry: Entry, depth: int) -> Iterator[str]:
        if not entry.flags & self._not_alone:
            yield entry.word
        for flag in entry.flags if depth else ():
            for suffix in self._suffixes_for(entry.word, flag):
                if entry.word.endswith(suffix.strip) and suffix.condition.search(entry.word):
                    word = entry.word.removesuffix(suffix.strip) + suffix.add
                    yield from self._suffixed(Entry(word, suffix.flags), depth - 1)

    def _prefixed(self, entry: Entry) -> Iterator[Entry]:
        yield entry
        for flag in entry.flags:
            for prefix in self._prefixes.get(flag, []):
                if entry.word.startswith(prefix.strip) and prefix.condition.search(entry.word):
                    word = prefix.add + entry.word.removeprefix(prefix.strip)
                    yield Entry(word, entry.flags | prefix.flags)

    def forms(self, entry: Entry) -> set[str]:
        """Every form with at most one prefix and two suffixes."""
        return {form for stem in self._prefixed(entry) for form in self._suffixed(stem, 2)}

    def inflections(self, entries: Iterable[Entry]) -> dict[str, set[str]]:
        """The forms of each stem, in lower case. A prefix would make another word."""
        found: dict[str, set[str]] = {}
        for entry in entries:
            found.setdefault(entry.word.lower(), set()).update(map(str.lower, self._suffixed(entry, 2)))
        return found
