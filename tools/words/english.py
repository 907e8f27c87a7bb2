"""The English lists."""

from collections import Counter

from . import corrections, onboard, scowl
from .inflection import is_inflected
from .language import Language
from .lists import WordLists
from .wordnet import WordNet

COMMON_LEVEL = 20


def _is_familiar(word: str, level: int, counts: Counter[str]) -> bool:
    """Longer words are harder to find, so they must be better known."""
    if len(word) <= 5:
        return level <= 40 or (level <= 50 and word in counts)
    return level <= COMMON_LEVEL or (level <= 40 and word in counts)


def make(language: Language, wordnet: WordNet) -> WordLists:
    levels = scowl.levels(scowl.AMERICAN)
    counts = onboard.counts("en_US")
    known = {word for word, level in levels.items() if level <= 50}
    candidates = {word for word, level in levels.items()
                  if language.is_playable(word) and _is_familiar(word, level, counts)
                  and not is_inflected(word, known, wordnet)}
    secrets = corrections.corrected(language.code, candidates)
    common = {word for word in secrets if word in levels and levels[word] <= COMMON_LEVEL}
    rare = {word for word in secrets if word not in counts}
    accepted = set(map(scowl.without_accents, scowl.levels(scowl.EVERY_SPELLING))) | wordnet.lemmas()
    return WordLists(secrets, common, rare, accepted | corrections.entries(language.code, "accept.txt"))
