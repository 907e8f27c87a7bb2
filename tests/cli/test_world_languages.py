"""The languages of four to seven letters, played from their shipped lists."""

import pytest
from player import marks, rows


@pytest.mark.parametrize("code, length, inflected, tiles", [
    ("pt", 4, "pães", "PAES"), ("it", 5, "andrò", "ANDRO"), ("nl", 6, "ideeën", "IDEEEN"),
    ("sv", 6, "större", "STÖRRE"), ("pl", 4, "ręką", "RĘKĄ"), ("tr", 6, "kitabı", "KİTABI"),
    ("el", 7, "παιδιών", "ΠΑΙΔΙΩΝ"), ("ru", 4, "идём", "ИДЕМ"),
])
def test_a_puzzle_takes_an_inflected_guess_in_its_true_spelling(player, code, length, inflected, tiles):
    game = ["--language", code, "--length", length]
    secret = player.words("--schedule", *game)[1]
    out = player.out(1, *game, typed=[inflected, secret])
    assert rows(out) == [f"{tiles} {marks(tiles, secret)}", f"{secret} {'G' * length}"]


def test_a_length_that_the_language_lacks_is_no_damage(player):
    assert "lengths found: 4, 5, 6, 7" in player.error("--language", "ru", "--length", 9, status=1)
    out = player.out("--language", "ru", "--secret", "крокодил", typed=["аквариум", "крокодил"])
    assert rows(out)[-1] == "КРОКОДИЛ GGGGGGGG"
