"""The sources of the languages of four to seven letters, and how each tells a base form."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from .hunspell import Entry

# Whether an entry is a base form, given whether the glossary has it.
BaseRule = Callable[[Entry, bool], bool]


@dataclass(frozen=True)
class Recipe:
    spellers: dict[str, str]  # Hunspell dictionaries and their packages; a secret is in all of them
    models: tuple[str, ...]  # Onboard's
    glossary: tuple[str, str] | None  # with its package
    is_base_form: BaseRule
    encoding: str = "utf-8-sig"
    word_list: tuple[str, str] | None = None  # more guesses, with its package
    endings: str = ""  # a pattern for them, unstressed, where the dictionary does not tie forms to their base


def _freedict(code: str) -> tuple[str, str]:
    return f"freedict-eng-{code}", f"dict-freedict-eng-{code}"


def _portuguese(entry: Entry, _: bool) -> bool:
    """Only Portugal's dictionary has tags. A `$` there names the base of an irregular form."""
    return any(re.match(r"\[CAT=(nc|adj|a_nc|adv|prep|card|v,T=inf)\b", tag) and "N=p" not in tag
               for tag in entry.tags)


def _italian(entry: Entry, glossed: bool) -> bool:
    if entry.flags & set("ABC"):  # a conjugation
        return entry.word.endswith("re")
    is_participle = bool(entry.flags & set("EFG"))
    return glossed or (bool(entry.flags & set("NOPQRSnop")) and not is_participle)


def _dutch(entry: Entry, glossed: bool) -> bool:
    return glossed or any(flag[0] in "YZ" for flag in entry.flags)  # a diminutive or a plural


def _swedish(entry: Entry, glossed: bool) -> bool:
    return glossed or bool(entry.flags & set("BCDEFGHIKLMO"))


def _polish(entry: Entry, _: bool) -> bool:
    """FreeDict's Polish glossary is under the GFDL, which does not suit the GPL."""
    declines = bool(entry.flags & set("MNOPQRTUVX"))
    return declines or (bool(entry.flags) and entry.word.endswith("ć"))


def _turkish(entry: Entry, glossed: bool) -> bool:
    return glossed and bool(entry.flags)


def _greek(_: Entry, glossed: bool) -> bool:
    """The dictionary lists every form by itself."""
    return glossed


def _russian(entry: Entry, _: bool) -> bool:
    """By custom the secrets are nouns."""
    return bool(entry.flags & set("FGHIJKNO")) and not entry.flags & set("AL")


RECIPES = {
    "pt": Recipe({"pt_PT": "hunspell-pt-pt", "pt_BR": "hunspell-pt-br"}, ("pt_BR", "pt_PT"), _freedict("por"),
                 _portuguese),
    "it": Recipe({"it_IT": "hunspell-it"}, ("it_IT",), _freedict("ita"), _italian),
    "nl": Recipe({"nl": "hunspell-nl"}, ("nl_NL",), _freedict("nld"), _dutch, word_list=("dutch", "wdutch")),
    "sv": Recipe({"sv_SE": "hunspell-sv"}, ("sv_SE",), _freedict("swe"), _swedish),
    "pl": Recipe({"pl_PL": "hunspell-pl"}, ("pl_PL",), None, _polish, "iso8859-2"),
    "tr": Recipe({"tr_TR": "hunspell-tr"}, ("tr_TR",), _freedict("tur"), _turkish),
    "el": Recipe({"el_GR": "hunspell-el"}, ("el_GR",), _freedict("ell"), _greek, "iso8859-7",
                 endings="(ος|ου|οι|ους|ων|ας|ες|ης|εις|ει|ουν|ουμε|ετε|[αεηοιω])$"),
    "ru": Recipe({"ru_RU": "hunspell-ru"}, ("ru_RU",), ("mueller7", "mueller7-dict"), _russian),
}
