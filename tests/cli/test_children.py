"""The children's vocabulary, wherever a vocabulary goes."""

import pytest

CHILDREN = ["--vocabulary", "children"]


@pytest.mark.parametrize("code, word", [("en", "PUPPY"), ("es", "VACA"), ("fr", "LAPIN"), ("de", "KATZE")])
def test_each_language_has_words_of_three_to_seven_letters(player, code, word):
    words = player.words(*CHILDREN, "--all-lengths", "--language", code)
    assert word in words and len(words) >= 500
    assert set(map(len, words)) == set(range(3, 8))


def test_a_game_is_dealt_from_them_and_keeps_its_vocabulary_through_an_export(player, friend):
    french = [*CHILDREN, "--language", "fr"]
    player.out("--practice", "--boards", 8, *french, typed=["/giveup"])
    [game] = player.games()
    assert game["vocabulary"] == "children"
    assert set(game["secrets"].split()) < set(player.words(*french))
    friend.out("import", player.home / "all.json")
    assert friend.games() == [game]


def test_the_everyday_coach_keeps_to_them(player):
    advice = player.json("hint", "house:-----", "--coach", "everyday", *CHILDREN)
    named = {*advice["words"], *(row["word"] for row in advice["alternatives"])}
    assert "PANDA" in named and named < set(player.words(*CHILDREN))


@pytest.mark.parametrize("command", [["--practice"], ["hangman"], ["words"], ["hint", "--coach", "everyday"]])
def test_a_language_or_a_length_without_them_is_named(player, command):
    assert "words in Italiano" in player.error(*command, *CHILDREN, "--language", "it", status=1)
    assert "but not 8: 3, 4, 5, 6, 7" in player.error(*command, *CHILDREN, "--length", 8, status=1)
