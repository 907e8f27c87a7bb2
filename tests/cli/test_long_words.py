"""Words of 11 to 15 letters, which only a player's own words have."""

from player import marks

LONG = "photosynthesis"


def test_a_long_secret_takes_any_letters_and_is_stored(player):
    out = player.out("--secret", LONG,  typed=["photosinthesys", LONG])
    assert marks("photosinthesys", LONG) in out and "G" * 14 in out
    assert player.games()[0]["secrets"] == LONG.upper()


def test_a_list_gives_its_long_words(player):
    words = ["--words", player.write("science.txt", ["cell", LONG, "environment"])]
    assert player.words("--length", 14, *words) == [LONG.upper()]
    assert "3 to 10" in player.error("words", "--length", 14, status=2)


def test_a_longer_secret_is_named_and_refused(player):
    assert "RESPONSIBILITIES" in player.error("--secret", "responsibilities", status=2)


def test_the_search_and_challenge_codes_say_where_they_stop(player):
    words = ["--words", player.write("science.txt", [LONG]), "--length", 14]
    for command in (["hint"], ["solve"], ["review", "--secret", LONG, LONG]):
        assert "up to 10 letters" in player.error(*command, *words, status=1)
    assert "up to 10 letters" in player.error("challenge", LONG, status=2)
