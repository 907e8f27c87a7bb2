"""The French lists."""

from . import hunspell, onboard, ranked
from .language import Language
from .lists import WordLists

OPEN_CLASSES = frozenset(("po:nom", "po:adj", "po:adv", "po:prep", "po:nb"))
NOT_WORDS = frozenset(("po:nbro", "po:pfx", "po:sfx", "po:err"))


def _is_base_form(entry: hunspell.Entry) -> bool:
    if "is:pl" in entry.tags:
        return False
    is_verb = any(tag[:5] in ("po:v0", "po:v1", "po:v2", "po:v3") for tag in entry.tags)
    return bool(entry.tags & OPEN_CLASSES) or (is_verb and entry.word.endswith(("er", "ir", "re")))


def make(language: Language) -> WordLists:
    dictionary = hunspell.Dictionary("fr", "hunspell-fr-classical")
    entries = [entry for entry in dictionary.entries if entry.word.islower() and not entry.tags & NOT_WORDS]
    stems = dictionary.inflections(filter(_is_base_form, entries))
    # Units take the metric prefixes, which would let in symbols such as "kmol" and "dam".
    forms = {form for entry in entries if "U." not in entry.flags for form in dictionary.forms(entry)}
    return ranked.make(language, stems, forms, onboard.counts("fr_FR"))
