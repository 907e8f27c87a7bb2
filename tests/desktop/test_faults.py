"""Files that cannot be read, and games that cannot be opened: what is on screen stays whole."""

import re
import shutil

import pytest

from desktop import until
from window import ROOT

UNREADABLE = "pause\tnoun\ta rest\n".encode("utf-16-le")


@pytest.fixture
def folder(tmp_path):
    """A small language, whose optional files a test may spoil."""
    path = tmp_path / "xx"
    path.mkdir()
    (path / "language.json").write_text(
        '{"code": "xx", "name": "Small", "alphabet": "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}')
    (path / "words.txt").write_text("pause\n")
    shutil.copy(ROOT / "kb.txt", path)
    return path


def test_unreadable_meanings_spoil_no_ending_and_are_reported_once(launch, folder):
    (folder / "definitions.txt").write_bytes(UNREADABLE)
    window = launch("--daily", "--language", folder)
    window.press("ctrl+h")
    window.guess("pause")
    window.sees("Superb - Got it in one!", "Copy result")
    window.click("Review")
    window.click("Meaning of PAUSE")
    window.find(re.compile("PAUSE"), "status bar")
    window.press("ctrl+n")
    window.guess("pause")
    window.sees("Practice", "Copy result")
    assert window.errors().count("definitions.txt") == 1


def test_nor_do_they_spoil_hangman_or_the_finished_puzzle_after_it(launch, folder):
    (folder / "definitions.txt").write_bytes(UNREADABLE)
    window = launch("--daily", "--language", folder)
    window.guess("pause")
    window.sees("Copy result")
    window.open_page("ctrl+m", "Hangman")
    window.click("Play")
    window.loses("Back")
    window.type("pause")
    window.sees("You win!", "Play again")
    window.press("ctrl+d")
    until(lambda: "Puzzle" in window.title(), window.title)
    window.find(re.compile("^Row 1, letter 1"))
    assert window.errors().count("definitions.txt") == 1


def test_a_review_that_fails_says_why(launch, folder):
    (folder / "accepted.txt").write_bytes(UNREADABLE)
    window = launch("--secret", "pause", "--language", folder, "--coach", "exact")
    window.guess("pause")
    window.click("Review")
    window.find(re.compile("^The coach cannot review this game: .*accepted.txt"))
    assert "Thinking…" not in window.names()


def test_a_new_game_that_fails_leaves_the_game_its_size_and_no_seed(launch, cli, folder):
    (folder / "words.txt").write_text("pause cause lapse gauze maize naive valve\n")
    seeded, other = (cli("--practice", "--language", folder, "--seed", seed, "--show-answer",
                         history=False).split()[1] for seed in (7, 8))
    assert seeded != other
    window = launch("--secret", "pause", "--language", folder, "--seed", 7, "--show-answer")
    size = window.geometry()
    window.type("ear")
    window.choose_game("Practice")
    window.choose("Boards", "8")
    window.click("Turns, your own word, your own list")
    window.fill("Deal number", "8\n")
    window.find(re.compile("^8 boards need"), "status bar")
    window.press("Escape", "Escape")
    window.loses("Back")
    assert (window.row(1), window.geometry()) == ("EAR..", size)
    window.press("ctrl+n")
    until(lambda: window.answers() == ["PAUSE", seeded], window.answers)


def test_a_replayed_puzzle_is_not_counted_and_giving_it_up_asks_nothing(launch, cli):
    number = re.search(r"Puzzle (\d+)", cli(input="/giveup\n")).group(1)
    window = launch("--game", number)
    window.find(re.compile("not counted"))
    window.menu("g", "g")
    window.sees("Nope - Better luck next time!")
