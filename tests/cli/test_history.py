"""Statistics, streaks, export and import."""

import json

import pytest
from player import ANIMALS, header, rows


def play_daily(player, animals, day, win=True):
    """Puzzle 0 was on 2021-06-19."""
    player.at(f"2021-06-{day} 12:00").out(*animals, typed=[ANIMALS[day - 19] if win else "/giveup"])


def streaks(player, animals):
    figures = player.json("stats", *animals)
    return figures["current_streak"], figures["max_streak"]


def test_a_skipped_day_or_a_loss_ends_a_streak(player, animals):
    for day in (20, 21, 22):
        play_daily(player, animals, day)
    assert streaks(player.at("2021-06-23 23:58"), animals) == (3, 3)
    assert streaks(player.at("2021-06-24 00:01"), animals) == (0, 3)
    play_daily(player, animals, 24)
    assert streaks(player, animals) == (1, 3)
    play_daily(player, animals, 25, win=False)
    assert streaks(player, animals) == (0, 3)


def test_a_finish_after_midnight_counts(player, animals):
    player.at("2021-06-20 23:58").out(*animals, typed=["horse"])
    player.at("2021-06-21 00:10").out(1, *animals, typed=["mouse"])
    play_daily(player, animals, 21)
    assert streaks(player, animals) == (2, 2)


def test_archive_games_neither_extend_nor_break_a_streak(player, animals):
    play_daily(player, animals, 21)
    player.out(1, *animals, typed=["mouse"])
    player.out(0, *animals, typed=["/giveup"])
    assert player.json("stats", *animals) == {
        "played": 3, "won": 2, "current_streak": 1, "max_streak": 1, "distribution": [2, 0, 0, 0, 0, 0],
        "carried": 0}


def test_the_short_day_in_new_york_is_a_whole_day(player, animals):
    for moment, number in (("2022-03-13 00:30", 267), ("2022-03-14 00:30", 268)):
        out = player.at(moment, "America/New_York").out(*animals, typed=[ANIMALS[number % 12]])
        assert header(out) == f"Inkling {number} custom 1/6"
    assert streaks(player, animals) == (2, 2)


def test_a_future_puzzle_is_not_counted_and_stays_unplayed(player, animals):
    assert "not counted" in player.at("2021-06-20 12:00").out(2, *animals, typed=["tiger"])
    assert player.json("stats", *animals)["played"] == 0
    assert "Enter guess (1/6)" in player.at("2021-06-21 12:00").out(*animals)


def test_what_statistics_count(player, animals):
    player.out(0, *animals, typed=["mouse", "horse"])
    player.out(1, *animals, typed=["horse"] * 6)
    player.out("--practice", *animals, typed=["/giveup"])
    player.out(2, *animals, typed=["horse"])
    player.out(3, *animals, "--turns", 7, typed=["zebra"])
    player.out("--secret", "horse", *animals, typed=["horse"])
    player.out("--adversary", *animals, typed=["/giveup"])
    kinds = ([], ["--kind", "numbered"], ["--kind", "practice"], ["--boards", 2], ["--length", 6])
    assert [player.json("stats", *animals, *kind)["played"] for kind in kinds] == [3, 2, 1, 0, 0]
    assert "Win rate 33%" in player.out("stats", *animals)
    assert player.out("stats", "-a", *animals).endswith("\nWins in 2 guesses: 1.\n")
    assert player.json("export", "--summary", "lines.txt", *animals) == {"games": 2}
    assert (player.home / "lines.txt").read_text() == "0 won 2\n1 lost 6\n"


def test_export_import_and_import_again_give_the_same_statistics(player, friend, animals):
    for day in (20, 21, 22):
        play_daily(player, animals, day, win=day > 20)
    player.out("export", "games.json")
    friend.at("2021-06-22 13:00").write("animals.txt", ANIMALS)
    for added in (3, 0):
        assert friend.json("import", player.home / "games.json") == {
            "added": added, "continued": 0, "unchanged": 3 - added}
        assert friend.json("stats", *animals) == player.json("stats", *animals)
    assert streaks(friend, animals) == (2, 2)


def test_a_game_of_each_kind_travels_and_the_numbered_ones_resume(player, friend):
    code = player.out("challenge", "horse").strip()
    for options in ([0], [0, "--boards", 8], ["--practice"], ["--secret", "horse"], ["--adversary"]):
        player.out(*options, "--any-guess", typed=["aeiou"])
    player.out("--challenge", code, typed=["mouse"])
    player.out("--practice")
    games = player.games()
    assert [game["kind"] for game in games] == "numbered numbered practice custom adversary challenge".split()
    friend.out("import", player.home / "all.json")
    assert friend.games() == games
    for game in games[:2]:
        out = friend.out(0, "--boards", game["boards"], "--any-guess", typed=game["secrets"].split())
        assert rows(out)[0].startswith("AEIOU ") and "Well done!" in out
    friend.games()
    assert player.json("import", friend.home / "all.json") == {"added": 0, "continued": 2, "unchanged": 4}


@pytest.mark.parametrize("spoil", [
    lambda text: text[:-30],
    lambda text: text.replace('"moves":"MOUSE"', '"moves":"CAT"'),
    lambda text: "[" * 100_000,
    lambda text: "",
], ids=["cut off", "one bad game", "deep", "empty"])
def test_a_bad_import_changes_nothing(player, friend, animals, spoil):
    player.out(0, *animals, typed=["horse"])
    player.out(1, *animals, typed=["mouse"])
    player.games()
    friend.write("bad.json", [spoil((player.home / "all.json").read_text())])
    assert "bad.json" in friend.error("import", "bad.json", status=1)
    assert friend.games() == []


def test_an_import_may_come_through_a_pipe(player, friend, animals):
    player.out(0, *animals, typed=["horse"])
    assert friend.json("import", "/dev/stdin", typed=[player.out("export", "/dev/stdout")])["added"] == 1
    assert "64 MiB" in friend.error("import", "/dev/zero", status=1)


def test_resume_passes_over_a_game_from_a_clock_that_was_wrong(player, animals):
    player.at("2030-01-01 12:00").out(0, *animals, typed=["mouse"])
    player.at("2021-06-21 12:00").out(1, *animals, typed=["tiger"])
    assert rows(player.out("--resume"))[0].startswith("TIGER ")


def test_an_export_to_standard_output_is_all_that_is_printed(player, animals):
    player.out(0, *animals, typed=["horse"])
    assert json.loads(player.out("export", "/dev/stdout"))["games"] == player.games()


def test_the_data_directory(player, animals):
    player.env["XDG_DATA_HOME"] = str(player.home / "xdg")
    player.out(0, *animals, typed=["horse"])
    assert (player.home / "xdg/inkling/history.sqlite3").exists() and not player.history.exists()
    assert player.json("stats", *animals, "--data-dir", "elsewhere")["played"] == 0
    assert player.json("stats", *animals, "--data-dir", "xdg/inkling")["played"] == 1
