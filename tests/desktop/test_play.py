"""A game from the first key to the copied result, and the slips that players meet in other clones."""

import re

import pytest

from desktop import clipboard, run, until

GREEN, YELLOW, GREY = "#2f7d4f", "#e8b931", "#454a52"
WON = "Inkling custom 2/6\n\n🟨🟩⬜⬜⬜\n🟩🟩🟩🟩🟩"


def test_a_win_is_copied_and_played_again(launch):
    window = launch("--secret", "pause")
    assert window.title().startswith("Inkling")
    window.guess("earth", "pause")
    window.has_row(1, "EARTH YG---")
    window.has_row(2, "PAUSE GGGGG")
    window.find("Well done!", "status bar")
    window.find(re.compile(r"^pause \("))
    window.click("Copy result")
    until(lambda: clipboard() == WON, clipboard)
    assert window.copied() == WON
    window.click("Play again")
    window.sees("Practice", "Row 1, letter 1, empty", "E", "A", "Enter")
    assert "Copy result" not in window.names()
    window.type("b")
    window.has_row(1, "B....")
    window.quit()


@pytest.mark.parametrize("guesses, message, header", [
    (["pause"], "Superb - Got it in one!", "Inkling custom 1/2"),
    (["earth", "pause"], "That was a close call!", "Inkling custom 2/2"),
    (["earth", "sabre"], "Nope - Better luck next time!", "Inkling custom X/2"),
])
def test_each_ending(launch, guesses, message, header):
    window = launch("--secret", "pause", "--turns", 2)
    window.guess(*guesses)
    window.sees(message)
    assert ("The word was PAUSE" in window.names()) == ("pause" not in guesses)
    assert window.copied().splitlines()[0] == header


def test_a_refused_guess_shakes_and_stays_to_be_edited(launch):
    window = launch("--secret", "pause")
    window.guess("ear")
    window.find("Not enough letters", "status bar")
    tile = window.find("Row 1, letter 1, E").queryComponent()
    rest = window.extents("Row 2, letter 1, empty").x
    until(lambda: window.press("Return") or tile.getExtents(0).x != rest, "the shake")
    until(lambda: tile.getExtents(0).x == rest, "the row to come to rest")
    window.guess("xx")
    window.find("Not in word list", "status bar")
    window.has_row(1, "EARXX")
    window.press("BackSpace", "BackSpace")
    window.guess("th")
    window.has_row(1, "EARTH YG---")


@pytest.mark.parametrize("option, guess, message", [
    ("--hard", "crane", "2nd letter must be A"),
    ("--hard", "cabin", "Guess must contain E"),
    ("--ultra", "paste", "Guess can't contain T"),
])
def test_hard_and_ultra_refusals(launch, option, guess, message):
    window = launch("--secret", "pause", option)
    window.guess("earth", guess)
    window.find(message, "status bar")
    window.has_row(2, guess.upper())


def test_blanks_and_the_cursor(launch):
    window = launch("--secret", "pause")
    window.guess("c _ne")
    window.sees("Not enough letters")
    window.has_row(1, "C..NE")
    window.click("Row 1, letter 2, empty")
    window.type("ra")
    window.has_row(1, "CRANE")
    window.press("Right", "Left", "t")
    window.has_row(1, "CRATE")
    window.press("Home", "Delete", "End", "BackSpace")
    window.has_row(1, ".RAT.")
    window.press("Escape")
    window.has_row(1, ".....")


def test_enter_never_presses_the_key_clicked_last(launch):
    window = launch("--secret", "pause")
    window.click("G")
    window.click("E", times=2)
    window.has_row(1, "GEE..")
    window.press("Return")
    window.sees("Not enough letters")
    window.click("X")
    window.click("Backspace")
    window.click("S")
    window.click("E")
    window.click("Enter")
    window.has_row(1, "GEESE ---GG")


def test_a_button_reached_with_tab_is_pressed_by_enter_or_space(launch):
    window = launch("--secret", "pause")
    window.tab_to("Q")
    window.press("Return")
    window.has_row(1, "Q....")
    window.press("space")
    window.has_row(1, "QQ...")
    window.press("Escape")
    window.guess("pause")
    window.sees("Play again")
    window.tab_to("Play again")
    window.press("Return")
    window.sees("Practice")


def test_keys_have_an_accessible_action(launch):
    window = launch("--secret", "pause")
    assert window.find("Q", "button").queryAction().doAction(0)
    window.has_row(1, "Q....")


def test_a_doubled_enter_and_typing_during_the_flip_or_after_the_end(launch):
    window = launch("--secret", "pause")
    window.type("earth\n\nsab")
    window.has_row(2, "SAB..")
    window.press("Escape")
    window.type("pause\n\nxy")
    window.sees("Well done!")
    window.type("\nzz\n")
    assert window.copied() == WON
    assert window.row(3) == "....."
    assert "Play again" in window.names()


def test_caps_lock_and_shift_type_but_ctrl_and_alt_do_not(launch):
    window = launch("--secret", "pause")
    window.press("Caps_Lock", "38", "Caps_Lock", "shift+b")
    window.press("ctrl+c", "alt+k", "ctrl+alt+j", "ctrl+b", "7", "d")
    window.has_row(1, "ABD..")


def test_a_green_key_never_turns_yellow(launch):
    window = launch("--secret", "shake")
    window.guess("shows", "basic")
    window.has_row(2, "BASIC -YY--")
    window.has_colour("A, present", YELLOW)
    window.has_colour("S, correct", GREEN)
    window.has_colour("O, absent", GREY)
    window.has_colour("Row 2, letter 3, S, present", YELLOW)


def test_how_to_play_shows_once_and_leaves_at_the_first_key(launch):
    window = launch("--secret", "pause")
    window.sees("Close note")
    window.type("a")
    window.has_row(1, "A....")
    assert "Close note" not in window.names()
    window.quit()
    window = launch("--secret", "pause")
    assert "Close note" not in window.names()
    window.click("How to play")
    window.sees("Close note")


def test_what_i_know(launch):
    window = launch("--secret", "pause")
    window.guess("earth")
    window.press("ctrl+i")
    window.find("Placed: A is 2nd.\nPresent: E, not 1st.\nAbsent: H, R, T.", "status bar")


def test_a_seed_repeats_and_the_answer_is_printed(launch):
    answers = []
    for _ in range(2):
        window = launch("--practice", "--seed", 7, "--length", 7, "--show-answer")
        answers += window.answers()
        window.guess(answers[-1].lower())
        window.sees("Superb - Got it in one!")
        window.quit()
    assert answers[0] == answers[1] and len(answers[0]) == 7


def test_any_guess_and_own_accepted_words(launch, tmp_path):
    window = launch("--secret", "pause", "--any-guess")
    window.guess("zzzze")
    window.has_row(1, "ZZZZE ----G")
    window.quit()
    (tmp_path / "accepted.txt").write_text("qqqqq\n")
    window = launch("--secret", "pause", "--guesses", "accepted.txt", cwd=tmp_path)
    window.guess("qqqqq", "salet")
    window.has_row(1, "QQQQQ -----")
    window.sees("Not in word list")


def test_the_copy_pastes_as_plain_text(launch):
    window = launch("--secret", "pause")
    window.guess("earth", "pause")
    assert window.copied() == WON
    assert "text/plain;charset=utf-8" in run("xclip", "-selection", "clipboard", "-o", "-t", "TARGETS")
