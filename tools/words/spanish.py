"""The Spanish lists."""

from collections.abc import Container
from pathlib import Path

from . import hunspell, onboard, ranked, spanish_guesses
from .files import read_source
from .language import Language
from .lists import WordLists

# The flags of plural, gender and conjugation. An entry without one is mostly an irregular form.
INFLECTING = frozenset("SGREIX")
PARTICIPLES = {"ado": ("ar",), "ada": ("ar",), "ido": ("er", "ir"), "ida": ("er", "ir"), "ído": ("er",),
               "ída": ("er",)}


def _is_participle(word: str, stems: Container[str]) -> bool:
    return len(word) > 4 and any(word[:-3] + ending in stems for ending in PARTICIPLES.get(word[-3:], ()))


def make(language: Language) -> WordLists:
    dictionary = hunspell.Dictionary("es_ES", "hunspell-es")
    entries = [entry for entry in dictionary.entries if entry.word.islower()]
    inflecting = dictionary.inflections(entry for entry in entries if entry.flags & INFLECTING)
    stems = {word: forms for word, forms in inflecting.items() if not _is_participle(word, inflecting)}
    forms = {form for entry in entries for form in dictionary.forms(entry)}
    headwords = read_source(Path("/usr/share/dict/spanish"), "wspanish")
    counts = onboard.counts("es_ES")
    return ranked.make(language, stems, forms.union(headwords), counts,
                       guesses=spanish_guesses.words(dictionary, headwords, counts))
