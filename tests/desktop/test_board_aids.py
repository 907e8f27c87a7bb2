"""The header, notes, meanings, the aids for several boards and the result card."""

import re

from desktop import until
from test_screen_reader import orca, play  # noqa: F401


def secrets(*words):
    return [part for word in words for part in ("--secret", word)]


def stands_above(window, upper, lower):
    def above():
        first, second = window.extents(upper), window.extents(lower)
        return 0 < first.y + first.height <= second.y
    until(above, f"{upper!r} above {lower!r}")


def test_the_first_help_explains_this_game_and_hides_no_row(launch):
    window = launch("--adversary")
    window.sees("Games", "How to play", "Hint", "Statistics")
    window.find(re.compile("The adversary has not chosen a word"), "status bar")
    stands_above(window, "Row 10, letter 1, empty", "Close note")
    stands_above(window, "Close note", "Q")
    window.click("Close note")
    window.loses("Close note")


def test_meanings_a_repeated_guess_and_the_card_of_an_uncounted_game(launch):
    window = launch("--secret", "pause")
    window.guess("earth", "crane", "earth")
    window.find(re.compile("^You already played EARTH"), "status bar")
    window.has_row(3, "EARTH")
    window.press("Return")
    window.has_row(3, "EARTH YG---")
    window.click("Row 2, letter 1, C, absent")
    window.find(re.compile(r"^CRANE \("), "status bar")
    window.type("?")
    window.find(re.compile(r"^EARTH \("), "status bar")
    window.guess("pause")
    window.sees("Well done!", "Challenge a friend", "Play today's puzzle")
    assert not [name for name in window.names() if re.search("played|Next puzzle|^Hint$", name)]
    window.click("Play today's puzzle")
    window.find(re.compile(r"^Puzzle \d+$"))


def test_a_board_is_picked_and_each_says_how_it_ended(launch):
    window = launch(*secrets("pause", "earth", "child", "moist"), "--turns", 5)
    window.guess("sabre")
    window.find(re.compile("^Guess 2 of 5 · 4 words to find"))
    window.click("Board 2, Row 4, letter 1, empty")
    window.sees("Board 2, picked", "R, present", "S, absent")
    window.type("1")
    window.sees("Board 1, picked", "Board 2", "R, absent", "S, present")
    window.guess("pause")
    window.sees("Board 1, solved on guess 2", "R, board 2 present, board 3 absent, board 4 absent")
    until(lambda: window.colour_of("Board 1, Row 2, letter 1, P, correct") == "#b2cbb9", "the board to fade")
    window.press("ctrl+i")
    window.find(re.compile(r"^Board 1\. Solved\.\nBoard 2\. Placed: A is 2nd"), "status bar")
    stands_above(window, "Board 2, Row 5, letter 1, empty", "Close note")
    window.guess("fuzzy")
    window.find(re.compile("too few guesses left to win"))
    window.guess("earth", "child")
    window.sees("Board 4, missed MOIST", "Board 3, solved on guess 5")


def test_the_aids_are_spoken(orca, launch):  # noqa: F811
    window = launch(*secrets("pause", "earth"), "--turns", 3)
    orca.says("2 boards of 5 letters")
    play(window, orca, [
        ("c r a n e Return", "Guess 1, CRANE"),
        ("2", "The keys show board 2"),
        ("Escape", "The keys show every board"),
        ("question", "CRANE (noun)"),
        ("ctrl+i", "Placed: E is 5th"),
        ("c r a n e Return", "You already played CRANE"),
        ("Return", "Too few guesses are left"),
    ])
