"""SCOWL, whose levels run from 10 (the commonest English words) to 95."""

import unicodedata
from pathlib import Path

from .files import read_source

FOLDER = Path("/usr/share/dict/scowl")
LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
AMERICAN = ("english", "american")
EVERY_SPELLING = (*AMERICAN, "british", "british_z", "canadian", "australian", "variant_1", "variant_2",
                  "british_variant_1", "british_variant_2")


def levels(spellings: tuple[str, ...]) -> dict[str, int]:
    """Each word's lowest level."""
    found: dict[str, int] = {}
    for level in LEVELS:
        for spelling in spellings:
            for word in read_source(FOLDER / f"{spelling}-words.{level}", "scowl"):
                found.setdefault(word, level)
    return found


def abbreviations() -> set[str]:
    """Abbreviations and Roman numerals."""
    names = ["special-roman-numerals.35", *(f"english-abbreviations.{level}" for level in LEVELS)]
    return {word for name in names for word in read_source(FOLDER / name, "scowl")}


def capitalised() -> set[str]:
    return {without_accents(word) for path in FOLDER.glob("*-upper.*") if int(path.suffix[1:]) in LEVELS
            for word in read_source(path, "scowl")}


def without_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
