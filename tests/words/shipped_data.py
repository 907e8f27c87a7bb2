"""The committed word data, read without the generator's help."""

import json
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
LANGUAGES = ROOT / "resources" / "languages"
SHORT_CODES = ["pt", "it", "nl", "sv", "pl", "tr", "el", "ru"]
LENGTHS = dict.fromkeys(["en", "es", "fr", "de"], range(3, 11)) | dict.fromkeys(SHORT_CODES, range(4, 8))
CODES = list(LENGTHS)
CODES_AND_LENGTHS = [(code, length) for code in CODES for length in LENGTHS[code]]


@cache
def description(code):
    return json.loads((LANGUAGES / code / "language.json").read_bytes())


@cache
def lines(code, name):
    *complete, rest = (LANGUAGES / code / name).read_bytes().decode().split("\n")
    assert rest == "", f"{code}/{name} does not end with a newline"
    return complete


def secrets(code):
    return lines(code, description(code).get("words", "words.txt"))


@cache
def _folding(code):
    return str.maketrans(description(code).get("folding", {}))


@cache
def _capitals(code):
    """Python would make three characters of each Greek letter with two marks."""
    return str.maketrans({"ΐ": "Ϊ", "ΰ": "Ϋ"} | description(code).get("capitals", {}))


def fold(code, text):
    return text.translate(_capitals(code)).upper().translate(_folding(code))


def of_length(code, words, length):
    return [word for word in words if len(fold(code, word)) == length]


@cache
def words_of(code, name):
    """All lengths of a list that is split by length."""
    return {word for length in LENGTHS[code] for word in lines(code, f"{name}/{length}.txt")}
