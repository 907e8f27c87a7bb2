"""Own lists with clues and columns."""

CARDS = ["Front,Back", "otter,loutre", "hippopotamus,hippopotame", "cat,chat"]


def test_words_gives_every_length_with_its_clues(player):
    words = ["words", "--words", player.write("cards.csv", CARDS)]
    assert player.json(*words) == {"words": ["OTTER"], "clues": {"OTTER": "loutre"}}
    assert player.json(*words, "--all-lengths")["words"] == ["OTTER", "HIPPOPOTAMUS", "CAT"]
    assert player.json(*words, "--column", "back", "--length", 4)["clues"] == {"CHAT": "cat"}
    assert "no column" in player.error(*words, "--column", 3, status=1)
    assert "--words" in player.error("words", "--column", 1, status=2)


def test_a_game_resumes_with_its_column(player):
    cards = player.write("cards.csv", ["Front,Back", "otter,qqqqq", "heron,zzzzz"])
    player.run("--game", 0, "--words", cards, "--column", 2, typed=["crane"])
    assert "ZZZZZ -----" in player.run("--resume", typed=["zzzzz", "qqqqq"])[0]
