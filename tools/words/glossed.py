"""Lists of four to seven letters, from a recipe's spelling dictionaries, word counts and glossary."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from . import corrections, glossary, hunspell, onboard, ranked
from .files import read_source
from .language import Language
from .lists import WordLists
from .recipes import RECIPES, Recipe

WORD_LISTS = Path("/usr/share/dict")
LENGTHS = range(4, 8)
CANDIDATES = {4: 450, 5: 1100, 6: 550, 7: 550}
MOST_GLOSSES = 4  # more of them show that a word is vague, not that it is common


def _spelt(word: str) -> str:
    """The Dutch dictionary has a ligature for ij."""
    return word.replace("ĳ", "ij")


def _counts(recipe: Recipe, glosses: Counter[str]) -> Counter[str]:
    """Each use as a translation counts as much as the rarest word of the models."""
    counts: Counter[str] = sum(map(onboard.counts, recipe.models), Counter())
    worth = sorted(counts.values())[len(counts) // 20]  # a few words were put into the models by hand
    counts.update({word: worth * min(uses, MOST_GLOSSES) for word, uses in glosses.items()})
    return counts


def _by_endings(stems: Iterable[str], forms: set[str], endings: str) -> ranked.Stems:
    """Takes the words that differ from a stem only in their ending and stress to be its forms."""
    def root(word: str) -> str:
        return re.sub(endings, "", word.translate(corrections.UNSTRESSED))

    families: ranked.Stems = {}
    for form in forms:
        families.setdefault(root(form), set()).add(form)
    return {stem: families[root(stem)] for stem in stems}


def sources(language: Language) -> tuple[ranked.Stems, set[str], Counter[str]]:
    """The base forms, all forms, and the counts."""
    recipe = RECIPES[language.code]
    glosses = glossary.counts(*recipe.glossary) if recipe.glossary else Counter[str]()
    stems: ranked.Stems = {}
    listed = []
    for name, package in recipe.spellers.items():
        dictionary = hunspell.Dictionary(name, package, recipe.encoding, max(LENGTHS))
        entries = [entry for entry in dictionary.entries if entry.word.islower()]
        forms = {_spelt(form) for entry in entries for form in dictionary.forms(entry)}
        listed.append(set(filter(language.is_playable, forms)))
        bases = (entry for entry in entries if recipe.is_base_form(entry, _spelt(entry.word) in glosses))
        for stem, inflected in dictionary.inflections(bases).items():
            stems[_spelt(stem)] = set(map(_spelt, inflected))
    stems = {stem: stems[stem] for stem in stems.keys() & set.intersection(*listed)}
    forms = set.union(*listed)
    if recipe.word_list:
        name, package = recipe.word_list
        forms.update(filter(language.is_playable, map(_spelt, read_source(WORD_LISTS / name, package))))
    if recipe.endings:
        stems = _by_endings(stems, forms, recipe.endings)
    return stems, forms, _counts(recipe, glosses)


def make(language: Language) -> WordLists:
    stems, forms, counts = sources(language)
    offending = corrections.Patterns(language.code, "offensive.txt")
    withheld = corrections.entries(language.code, "hard.txt") | {stem for stem in stems if stem in offending}
    return ranked.make(language, stems, forms, counts, CANDIDATES, withheld)
