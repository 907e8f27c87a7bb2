"""Short English definitions, chosen from WordNet's senses."""

import re
from collections.abc import Iterable

from . import corrections, inflection
from .files import DataError
from .wordnet import PARTS, Sense, WordNet

MOST_SENSES = 3
# WordNet's usage domains: disparagement, ethnic slur, obscenity, trade name and trademark.
UNFIT_USAGES = frozenset(("06717170", "06718862", "07124340", "06845599", "06851742"))

Definition = tuple[str, str]  # a part of speech and a sense


def _without_examples(gloss: str) -> str:
    text = re.split(r'(?:^|[;:,.]\s*|\s{2,})\(?(?:e\.g\.,? ?)?"', gloss)[0]
    return " ".join(text.replace("`", "'").split()).rstrip(";:, ")


class Definer:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        self._unfit_words = corrections.Patterns("en", "unfit-senses.txt")
        self._first = corrections.table("en", "first-senses.txt")
        self._own = corrections.table("en", "own-senses.txt")

    def _is_fit(self, sense: Sense) -> bool:
        """Many offensive senses have no usage flag, but their gloss or a synonym gives them away."""
        words = [*re.findall("[a-z]+", _without_examples(sense.gloss).lower()), *sense.words]
        return not sense.usages & UNFIT_USAGES and not any(word in self._unfit_words for word in words)

    def _ranked(self, forms: Iterable[tuple[str, str]]) -> list[Definition]:
        """The most used sense first; of unused ones, each part of speech's first before any second."""
        ranks = {sense: (-self._wordnet.uses(word, sense), place)
                 for word, part in forms
                 for place, sense in enumerate(filter(self._is_fit, self._wordnet.senses(word, part)))}
        return [(sense.part, _without_examples(sense.gloss)) for sense in sorted(ranks, key=ranks.__getitem__)]

    def _from_wordnet(self, word: str) -> list[Definition]:
        own = self._ranked((word, part) for part in PARTS)
        past_of = self._ranked((base, "verb") for base in self._wordnet.irregular_bases(word, "verb"))
        if own:
            return own[:MOST_SENSES - 1] + past_of[:1] + own[MOST_SENSES - 1:]
        return self._ranked((base, part) for part in PARTS
                            for base in inflection.bases(word, part, self._wordnet))

    def _chosen_first(self, word: str, found: list[Definition]) -> Definition:
        for part, sense in found:
            if self._first[word] in f"{part} {sense}":
                return part, sense
        raise DataError(f"first-senses.txt: no sense of {word} has '{self._first[word]}'")

    def define(self, word: str) -> list[Definition]:
        found = self._from_wordnet(word)
        if word in self._first:
            found.insert(0, self._chosen_first(word, found))
        if word in self._own:
            part, _, sense = self._own[word].partition(" ")
            found.insert(0, (part, sense))
        return list(dict.fromkeys(found))[:MOST_SENSES]


def lines(words: Iterable[str], wordnet: WordNet) -> list[str]:
    definer = Definer(wordnet)
    defined = ((word, definer.define(word)) for word in sorted(words))
    return ["\t".join([word, *(field for sense in senses for field in sense)])
            for word, senses in defined if senses]
