"""The meanings in the languages other than English."""

import re
from functools import cache

import pytest
from shipped_data import CODES, LANGUAGES, description, fold, lines, secrets
from words.meanings import SOURCES

every_language = pytest.mark.parametrize("code", CODES[1:])
SHARES = {"de": 0.95, "pl": 0.9, "el": 0.8, "pt": 0.8, "sv": 0.7, "tr": 0.7, "nl": 0.7, "ru": 0.7, "fr": 0.6,
          "it": 0.4, "es": 0.35}


@cache
def meanings(code):
    records = (line.split("\t") for line in lines(code, "definitions.txt"))
    return {word.lower(): fields for word, *fields in records}


@every_language
def test_enough_secrets_have_one(code):
    assert "definitions" in description(code)["lists"].split()
    assert sum(word in meanings(code) for word in secrets(code)) >= SHARES[code] * len(secrets(code))


@pytest.mark.parametrize("code", ["es", "fr", "de"])
def test_every_childrens_word_has_one_in_its_own_language(code):
    assert all(meanings(code)[word][0] != "en inglés" for word in lines(code, "children.txt"))


@every_language
def test_they_are_short_and_clean_and_a_word_has_one_line(code):
    assert len({fold(code, word) for word in meanings(code)}) == len(lines(code, "definitions.txt"))
    assert (LANGUAGES / code / "definitions.txt").stat().st_size < 1_000_000
    for word, fields in meanings(code).items():
        assert len(fields) in (2, 4), word
        for sense in fields[1::2]:
            assert 0 < len(sense) <= 141 and not re.search(r"[][{}<>|]|^\s|\s$", sense), word
            assert not re.match(r"(en |\+ ?)?\d([-+,.]\d)*\.? |…", sense), word


@every_language
def test_none_has_an_offensive_word(code):
    offensive = {language: set(lines(language, "offensive.txt")) for language in (code, "en")}
    for word, fields in meanings(code).items():
        language = "en" if fields[0] == SOURCES[code].in_english != "" else code
        assert offensive[language].isdisjoint(re.findall(r"\w+", " ".join(fields).lower())), word


@pytest.mark.parametrize("code, word, piece, unwanted", [
    ("de", "katze", "Haustier", "Geschlechts"), ("de", "wolf", "Raubtier", "Sternbild"),
    ("de", "bank", "Sitz", "Glücksspiel"), ("fr", "lapin", "oreilles", "partenaire"),
    ("sv", "katt", "rovdjur", "köns"), ("nl", "tafel", "meubelstuk", "1."), ("pl", "chleb", "pieczywo", ";"),
    ("it", "piede", "arti", "}}"), ("pt", "cama", "bed", "/"), ("ru", "вода", "water", "_"),
])
def test_the_usual_sense_comes_first(code, word, piece, unwanted):
    assert piece in meanings(code)[word][1] and unwanted not in " ".join(meanings(code)[word])
