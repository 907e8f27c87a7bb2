"""The two-step hint and the review."""

import re
import time

import pytest

from desktop import PATIENCE, fake_clock, until


def test_the_hint_has_two_steps_and_each_counts_once(launch, cli):
    advice = cli("hint", "EARTH:YG---", "--time-limit", 20, "--json", history=False)
    window = launch("--secret", "pause")
    window.guess("earth")
    window.click("Hint")
    window.find(re.compile(rf"^{advice['remaining']} words remain"), "notification")
    window.click("Hint")
    window.find(re.compile(r"^Try [A-Z]{5} · (proved best|best found) · \d\.\d\d guesses to go$"))
    window.press("ctrl+h")
    window.guess("pause")
    assert window.copied().startswith("Inkling custom 2/6 (2 hints)\n")


def test_a_guess_cancels_the_search(launch):
    window = launch("--secret", "planet")
    window.press("ctrl+h", "ctrl+h")
    window.guess("stream")
    window.has_row(1, "STREAM -Y-YY-")
    assert not any(name.startswith("Try ") for name in window.names())
    window.press("ctrl+n", "ctrl+h", "ctrl+h")
    window.quit()


def test_closing_does_not_wait_for_the_search(launch):
    # A first guess of four letters is beyond proof, and on this clock its 2 s outlast the test's patience
    # several times over. GTK takes no keys if the clock stands quite still.
    slowed = fake_clock(FAKETIME=f"+0 x{0.5 / PATIENCE:.4f}", FAKETIME_DONT_FAKE_MONOTONIC="0")
    window = launch("--secret", "lane", env=slowed)
    window.press("ctrl+h", "ctrl+h")
    window.find(re.compile(r"^Try [A-Z]{4} · still looking"))
    window.quit()


def test_the_review_explains_each_guess(launch, tmp_path):
    (tmp_path / "list.txt").write_text("pause cause false lapse gauze maize naive valve value vague waive\n"
                                       "badge cable earth sabre\n")
    window = launch("--secret", "pause", "--words", tmp_path / "list.txt")
    window.guess("fuzzy", "geese", "sabre", "pause")
    narrow = window.geometry()
    window.click("Review")
    window.find(re.compile(r"^FUZZY, 15 to 4 words, skill \d+, luck .*Left: PAUSE, CAUSE, VALUE, VAGUE$"))
    window.find(re.compile(r"^GEESE, 4 to 2 words.*The word has only one E, so the extra Es stayed grey"))
    window.find(re.compile(r"^PAUSE, 2 to 1 word, skill 99"))
    assert window.geometry()[0] > narrow[0]
    window.click("Close review")
    until(lambda: window.geometry() == narrow, window.geometry)


def test_a_review_row_lists_every_word_left(launch, cli):
    left = cli("hint", "EARTH:YG---", "--time-limit", 0.1, "--json", history=False)["words"]
    window = launch("--secret", "pause")
    window.guess("earth", "sabre", "pause")
    window.press("ctrl+r")
    window.find(re.compile(r"^SABRE, .*R was already ruled out"))
    window.click(re.compile(r"^EARTH, .*show all"))
    window.find(re.compile("Left: " + ", ".join(left) + "$"))


@pytest.mark.parametrize("ending, asking", [("planet\n", ["ctrl+r"]), ("", ["ctrl+h", "ctrl+h"])],
                         ids=["review", "hint"])
def test_an_answer_for_the_last_game_never_reaches_a_finished_one(launch, cli, ending, asking):
    cli(input="/giveup\n")
    window = launch("--secret", "planet")
    window.type("stream\n" + ending)
    window.press(*asking, "ctrl+d")
    window.sees("Nope - Better luck next time!")
    time.sleep(2.5)  # longer than either search may take
    assert not any(name.startswith(("Try ", "STREAM")) for name in window.names())
