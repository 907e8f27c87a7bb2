"""The children's words."""

import pytest
from shipped_data import description, fold, lines, of_length, words_of

every_language = pytest.mark.parametrize("code", ["en", "es", "fr", "de"])
UNFIT = "murder corpse gun kill beer wine stupid matar vino tonto tuer vin bière idiot mord bier waffe dumm"


@every_language
def test_there_are_enough_at_each_length_and_no_others(code):
    words = lines(code, "children.txt")
    counts = [len(of_length(code, words, length)) for length in range(3, 8)]
    assert "children" in description(code)["lists"].split()
    assert sum(counts) == len({fold(code, word) for word in words}) >= 700
    assert min(counts) >= 40


@every_language
def test_each_is_accepted_in_its_own_spelling_and_none_is_unfit(code):
    words = set(lines(code, "children.txt"))
    assert words <= words_of(code, "accepted")
    assert not words & {*lines(code, "offensive.txt"), *UNFIT.split()}
