"""The English lists."""

import re
from collections import Counter

from . import coach, corrections, definitions, english_coach, english_guesses, onboard, scowl
from .inflection import is_inflected
from .language import Language
from .lists import WordLists, accepted_words
from .wordnet import WordNet

COMMON_LEVEL = 20
LONGEST_SHORT_WORD = 5
# The longer secrets are nearly all in Onboard's model, so there the least counted are the rare ones.
RARE_COUNT_OF_LONG_WORD = 1000


def _is_fair(word: str, level: int, counts: Counter[str]) -> bool:
    """Longer words are harder to find, so they must be better known."""
    if len(word) <= LONGEST_SHORT_WORD:
        return level <= 40 or (level <= 50 and word in counts)
    return level <= COMMON_LEVEL or (level <= 40 and word in counts)


def _is_rare(word: str, counts: Counter[str]) -> bool:
    return word not in counts or (len(word) > LONGEST_SHORT_WORD and counts[word] < RARE_COUNT_OF_LONG_WORD)


def _accepted(wordnet: WordNet) -> set[str]:
    # WordNet lists abbreviations and Roman numerals too. The longer abbreviations are said as words (intro).
    abbreviations = {word for word in scowl.abbreviations() if len(word) <= 3}
    lemmas = {word for word in wordnet.lemmas() - abbreviations
              if re.search("[aeiouy]", word) and not re.fullmatch("[clxvi]+", word)}
    words = set(map(scowl.without_accents, scowl.levels(scowl.EVERY_SPELLING)))
    return words | lemmas | corrections.entries("en", "accept.txt")


def make(language: Language) -> WordLists:
    wordnet = WordNet()
    levels = scowl.levels(scowl.AMERICAN)
    counts = onboard.counts("en_US")
    known = {word for word, level in levels.items() if level <= 50}
    candidates = {word for word, level in levels.items()
                  if language.is_playable(word) and _is_fair(word, level, counts)
                  and not is_inflected(word, known, wordnet)}
    secrets = corrections.corrected(language.code, candidates)
    common = {word for word in secrets if word in levels and levels[word] <= COMMON_LEVEL}
    rare = {word for word in secrets - common if _is_rare(word, counts)}
    accepted = accepted_words(language, secrets, _accepted(wordnet), english_guesses.words())
    for_coach = coach.make(language, secrets, accepted, english_coach.candidates(secrets, counts, wordnet))
    defined = definitions.lines(secrets, for_coach.plausible + for_coach.familiar, wordnet)
    return WordLists(secrets, common, rare, accepted, for_coach, defined)
