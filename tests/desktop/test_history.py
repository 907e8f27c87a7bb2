"""The daily puzzle, resuming, the archive, statistics, export and import."""

import contextlib
import re
import sqlite3

import pytest

from desktop import fake_clock, run, until


def clock(moment):
    """The environment of a program that starts at that moment in New York."""
    return fake_clock(FAKETIME=f"@{moment}", TZ="America/New_York")


@pytest.fixture
def puzzle(cli):
    schedule = cli("words", "--schedule", history=False).lower().split()
    return lambda number: schedule[number % len(schedule)]


def test_launch_opens_todays_puzzle_then_resumes_it_then_gives_practice(launch, puzzle):
    day = clock("2022-02-10 16:48:00")
    window = launch(env=day)
    window.sees("Puzzle 236", "Thursday 10 February")
    window.menu("g", "d", "h")
    window.guess("fuzzy")
    marked = until(lambda: re.fullmatch(r"FUZZY .....", window.row(1)))[0]
    window.kill()

    window = launch(env=day)
    window.sees("Puzzle 236", "Thursday 10 February · hard mode")
    assert window.row(1) == marked
    window.guess(puzzle(236))
    window.find(re.compile(r"^Statistics, 1 played, 100% won, 1 streak, 1 best, 1 won on guess 2$"))
    window.find(re.compile(r"^Next puzzle in 7 h 1\d min$"))
    assert window.copied().startswith("Inkling 236 2/6*\n")
    window.quit()

    window = launch(env=day)
    window.sees("Practice")
    window.press("ctrl+d")
    window.sees("Puzzle 236", "Well done!")


def test_past_midnight_the_new_puzzle_is_offered_and_the_game_left_alone(launch, puzzle):
    window = launch(env=clock("2022-03-13 23:59:52"))
    window.sees("Puzzle 267")
    window.type("ab")
    window.sees("New puzzle", "Puzzle 267")
    assert window.row(1) == "AB..."
    window.press("Escape")
    window.guess(puzzle(267))
    window.sees("Puzzle 268 is ready")
    window.click("New puzzle")
    window.sees("Puzzle 268", "Archive")
    window.guess(puzzle(268))
    window.find(re.compile(r"2 played, 100% won, 2 streak"))


def test_games_resume_in_either_program(launch, cli, puzzle):
    cli(100, "--hard", input="fuzzy\n")
    window = launch()
    window.sees("Puzzle 100")
    window.guess(puzzle(100))
    assert window.copied().startswith("Inkling 100 2/6*\n")
    window.quit()
    window = launch("--game", 101)
    window.guess("fuzzy")
    until(lambda: len(window.row(1)) > 5)
    assert "Inkling 101 2/6" in cli(101, input=puzzle(101) + "\n")
    assert cli("stats", "--json")["distribution"][:2] == [0, 2]


def test_giving_up_reveals_the_secret_and_asks_first_for_todays_puzzle(launch, cli, puzzle):
    window = launch(env=clock("2022-02-10 12:00:00"))
    window.menu("g", "g")
    window.click("Keep playing")
    window.back()
    window.menu("g", "g")
    window.click("Give up", role="push button")
    window.sees("Nope - Better luck next time!", f"The word was {puzzle(236).upper()}")
    assert [cli("stats", "--json")[field] for field in ("played", "won")] == [1, 0]


def test_the_archive_shows_each_day_and_opens_it(launch, cli, puzzle):
    cli(230, input=puzzle(230) + "\n")
    cli(231, "--turns", 1, input="fuzzy\n")
    cli(232, input="fuzzy\n")
    window = launch("--daily", env=clock("2022-02-10 12:00:00"))
    window.click("Archive")
    window.sees("Friday 4 February, puzzle 230, won", "Saturday 5 February, puzzle 231, lost",
                "Sunday 6 February, puzzle 232, unfinished", "Monday 7 February, puzzle 233, not played")
    window.click("Sunday 6 February, puzzle 232, unfinished")
    window.back()
    window.sees("Puzzle 232")
    assert window.row(1).startswith("FUZZY ")
    window.press("ctrl+l")
    window.dialog("Archive")
    window.press("Up")
    window.sees("January 2022")
    window.press("Return")
    window.sees("Puzzle 225")


def test_statistics_keep_puzzles_and_practice_apart_and_open_a_past_game(launch, cli, puzzle):
    cli(5, input=f"fuzzy\n{puzzle(5)}\n")
    window = launch("--practice")
    window.press("ctrl+t")
    window.dialog("Statistics")
    window.find(re.compile(r"^Puzzles, 1 played, 100% won, .* 1 won on guess 2$"))
    window.find(re.compile(r"^Practice, 0 played"))
    window.press("Return")
    window.sees("Puzzle 5", "Well done!")


def test_the_new_game_dialog_is_remembered_and_offers_no_nonsense(launch):
    window = launch("--daily")
    window.press("ctrl+g")
    window.dialog("New game")
    window.choose("Difficulty", 1)
    window.choose("Length", 3)
    window.choose("Boards", 2)
    window.loses("Difficulty")
    window.click("Play")
    window.sees("4 boards of 6 letters and 9 rows", "Practice")
    window.quit()
    window = launch()
    window.sees("Board of 5 letters and 6 rows")
    window.press("ctrl+g")
    window.dialog("New game")
    window.click("Play")
    window.sees("4 boards of 6 letters and 9 rows")


def test_the_dialogs_seed_holds_until_the_dialog_is_used_without_one(launch, cli, data_dir):
    def words_dealt_at_random():
        with contextlib.closing(sqlite3.connect(data_dir / "history.sqlite3")) as history:
            return history.execute("SELECT count(*) FROM dealt").fetchone()[0]

    seeded = cli("--practice", "--seed", 7, "--show-answer").split()[1]
    window = launch("--secret", "pause")
    window.press("ctrl+g")
    window.dialog("New game")
    window.click("More options")
    window.find("Random seed", "text").queryEditableText().setTextContents("7")
    window.press("Return")
    window.back()
    window.guess(seeded.lower())
    window.sees("Superb - Got it in one!")
    assert words_dealt_at_random() == 0
    window.press("ctrl+g")
    window.dialog("New game")
    window.click("Play")
    until(lambda: words_dealt_at_random() == 1, "a deal without the seed")


def test_a_drop_down_that_cannot_open_leaves_the_dialog_usable(launch):
    window = launch("--practice")
    window.press("ctrl+g")
    window.dialog("New game")
    # While its title bar is held, the window manager has the pointer.
    title_bar = window.extents("New game")
    run("xdotool", "mousemove", title_bar.x + title_bar.width // 2, title_bar.y + 8, "mousedown", 1,
        "sleep", 0.3, "key", "space", "sleep", 0.5, "mouseup", 1)
    window.click("Boards", role="combo box")
    window.find("8", "menu item")
    window.press("Down", "Return")
    window.loses("8")
    window.click("Play")
    window.sees("2 boards of 5 letters and 7 rows")


def test_export_and_import(launch, cli, puzzle, tmp_path):
    cli(5, input=puzzle(5) + "\n")
    window = launch("--practice")
    window.menu("g", "e")
    window.pick_file("Export history", tmp_path / "saved.json")
    window.sees("Exported 1 game")
    (tmp_path / "cut.json").write_text((tmp_path / "saved.json").read_text()[:-20])
    window.quit()
    (tmp_path / "data").rename(tmp_path / "old")

    window = launch("--practice")
    window.menu("g", "o")
    window.pick_file("Import history", tmp_path / "cut.json")
    window.sees("Nothing was imported")
    window.menu("g", "o")
    window.pick_file("Import history", tmp_path / "saved.json")
    window.sees("Imported: 1 new, 0 continued, 0 already here")
    assert cli("stats", "--json")["won"] == 1


def test_a_damaged_history_is_kept_and_reported(launch, data_dir):
    data_dir.mkdir()
    (data_dir / "history.sqlite3").write_text("not a database " * 100)
    window = launch()
    window.find(re.compile("damaged"), "notification")
    assert any(file.read_bytes().startswith(b"not a database") for file in data_dir.iterdir())


def test_with_an_unusable_data_directory_the_game_goes_on(launch, data_dir):
    data_dir.write_text("a file in the way")
    window = launch("--secret", "pause")
    window.find(re.compile("not being saved"), "notification")
    window.guess("pause")
    window.sees("Superb - Got it in one!", "5 letters · not counted · not being saved")
