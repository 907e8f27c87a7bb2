"""Wiktionary's senses, from the editions of FreeDict that WikDict makes.

An edition has a word's senses in the word's own language, but only those that someone has translated into the
edition's other language. So the sense that most editions have is taken to be the usual one.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, replace

from . import dictd

HEAD = re.compile(r"(\w+)(?: /.*/)?(?: <(\w+).*>)?")
NAME = "pn"


@dataclass(frozen=True)
class Sense:
    headword: str
    part: str  # as FreeDict abbreviates it
    text: str
    editions: int = 0  # how many have it


def _senses(body: list[str], own_numbers: bool) -> Iterator[str]:
    """Each line of translations, numbered if there are several, is followed by the senses that it serves."""
    several = body[0].startswith("1. ")
    translations = 1
    may_be_sense = True
    for line in body[1:]:
        is_next = several and line.startswith(f"{translations + 1}. ")
        if re.fullmatch(r" \d+\.", line):
            may_be_sense = True
        elif is_next and own_numbers and may_be_sense:
            return  # nothing tells this sense from the next translation
        elif is_next:
            translations += 1
            may_be_sense = True
        else:
            may_be_sense = False
            yield line


def senses(pairs: Iterable[str], words: Container[str], own_numbers: bool) -> dict[str, list[Sense]]:
    """By word in lower case, the usual sense first. `own_numbers` says that each sense begins with one."""
    places: defaultdict[Sense, dict[str, int]] = defaultdict(dict)
    for pair in pairs:
        for head, *body in dictd.freedict(pair):
            found = HEAD.fullmatch(head)
            if body and found and found[1].lower() in words and found[2] != NAME:
                for place, text in enumerate(_senses(body, own_numbers)):
                    places[Sense(found[1], found[2] or "", text.strip())].setdefault(pair, place)

    def rank(sense: Sense) -> tuple[float, ...]:
        return -len(places[sense]), sum(places[sense].values()), not sense.headword.islower()

    by_word: dict[str, list[Sense]] = {}
    for sense in sorted(places, key=rank):
        by_word.setdefault(sense.headword.lower(), []).append(replace(sense, editions=len(places[sense])))
    return by_word
