"""The committed word data, read without the generator's help."""

import json
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
LANGUAGES = ROOT / "resources" / "languages"
CODES = ["en", "es", "fr", "de"]
LENGTHS = range(3, 11)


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


def fold(code, text):
    return text.upper().translate(_folding(code))


def of_length(code, words, length):
    return [word for word in words if len(fold(code, word)) == length]


@cache
def words_of(code, name):
    """All lengths of a list that is split by length."""
    return {word for length in LENGTHS for word in lines(code, f"{name}/{length}.txt")}
