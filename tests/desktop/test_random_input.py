"""Seeded random keys and clicks, which earn their keep under the sanitizers."""

import os
import random
import re

import pytest

from desktop import run, until

EVENTS = int(os.environ.get("INKLING_RANDOM_EVENTS", 300))
KEYS = list("etaoinshrdlu") * 4 + ["Return"] * 8 + [f"ctrl+{letter}" for letter in "nhhicrvdlgmte"]
KEYS += "BackSpace Delete space Left Right Up Down Home End Escape Tab shift+Tab F1 1 2 3".split()


def back_in_the_window(window):
    window.press("Escape")
    # A dialog that closes as it opens can leave the window manager with no active window.
    run("xdotool", "windowactivate", window.id)
    return window.active_window() == window.id


@pytest.mark.parametrize("arguments", [
    ["--practice", "--any-guess", "--turns", 2],
    ["--practice", "--any-guess", "--boards", 4, "--length", 3],
    ["--hangman", "--keeper", "interactive"],
    ["--helper", "--length", 3],
], ids=["one", "four", "hangman", "helper"])
def test_the_program_survives_and_still_plays(launch, arguments):
    chance = random.Random(os.environ.get("INKLING_RANDOM_SEED", "236") + str(arguments))
    window = launch(*arguments)
    for _ in range(EVENTS // 20):
        for _ in range(4):
            window.press(*chance.choices(KEYS, k=4))
            width, height = window.geometry()
            # Below the menus, whose Quit would end the test early.
            run("xdotool", "mousemove", "--window", window.id, chance.randrange(width),
                chance.randrange(40, height), "click", 1)
        until(lambda: back_in_the_window(window), "dialogs to close")
        if chance.random() < 0.3:
            run("xdotool", "windowsize", window.id, chance.randrange(280, 1300), chance.randrange(400, 730))
    until(lambda: back_in_the_window(window) and (window.press("ctrl+d") or "Puzzle" in window.title()),
          window.title)
    window.find(re.compile(r"Row 1, letter 1"))
