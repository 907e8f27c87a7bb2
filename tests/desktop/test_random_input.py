"""Seeded random keys and clicks, which earn their keep under the sanitizers."""

import os
import random
import re

import pytest

from desktop import run, until
from pages import PAGES
from test_every_page import something_on_each_page, visit  # noqa: F401
from window import box_of, unless_it_vanishes

EVENTS = int(os.environ.get("INKLING_RANDOM_EVENTS", 300))
SEED = os.environ.get("INKLING_RANDOM_SEED", "236")
EVENTS_ON_A_PAGE = 100
SOME_PAGES = random.Random(SEED).sample(PAGES, min(len(PAGES), EVENTS // EVENTS_ON_A_PAGE))
KEYS = list("etaoinshrdlu") * 4 + [f"ctrl+{key}" for key in [*"nhhicrvdlgggmtefk", "comma"]]
KEYS += "BackSpace Delete Left Right Up Down Home End Escape Tab Tab shift+Tab Next F1 1 2 3".split()
KEYS_OF_A_PAGE = [*"eta19", *"BackSpace Left Right Up Down Home End Next shift+Tab".split(), *["Tab"] * 8]
# The system's file choosers are not ours to test, and would write wherever the keys led them.
OPENS_A_CHOOSER = re.compile("…$")


def at_rest(look, times=3):
    """What it gives once that stops changing, since the program may not have had the last keys yet."""
    seen = []

    def same():
        seen.append(look())
        return seen[-times:] == seen[-1:] * times
    until(same, "the window to come to rest")
    return seen[-1]


def press_unless_it_opens_a_chooser(window, key):
    if not any(OPENS_A_CHOOSER.search(name) for name in at_rest(window.focused)):
        window.press(key)


def choosers(window):
    def look():
        return [[box_of(node) for name, node in window.nodes() if OPENS_A_CHOOSER.search(name)]]
    return until(lambda: unless_it_vanishes(look), "the buttons")[0]


def click_somewhere(window, chance):
    # What lies below the menus, whose Quit would end the test early.
    area = window.client_box()
    x, y = area.x + chance.randrange(area.width), area.y + chance.randrange(40, area.height)
    if not any(0 <= x - box.x <= box.width and 0 <= y - box.y <= box.height for box in choosers(window)):
        run("xdotool", "mousemove", x, y, "click", 1)


def resize(window, chance):
    run("xdotool", "windowsize", window.id, chance.randrange(280, 1300), chance.randrange(400, 730))
    at_rest(lambda: (window.geometry(), window.client_box().width), times=5)


@pytest.mark.parametrize("arguments", [
    ["--practice", "--any-guess", "--turns", 2],
    ["--practice", "--any-guess", "--boards", 4, "--length", 3],
    ["--hangman", "--keeper", "interactive"],
    ["--helper", "--length", 3],
], ids=["one", "four", "hangman", "helper"])
def test_the_program_survives_and_still_plays(launch, arguments):
    chance = random.Random(SEED + str(arguments))
    window = launch(*arguments)
    for _ in range(EVENTS // 20):
        for _ in range(3):
            window.press(*chance.choices(KEYS, k=4))
            press_unless_it_opens_a_chooser(window, chance.choice(["Return", "Return", "Return", "space"]))
            click_somewhere(window, chance)
        window.press("Escape", "Escape")
        if chance.random() < 0.3:
            resize(window, chance)
    # The keys may have chosen another language, so only the puzzle's number and a tile are looked for.
    until(lambda: window.press("Escape", "ctrl+d") or re.search(r"\d{4}", window.title()), window.title)
    window.find(re.compile(r"1.*1"), "table cell")


@pytest.mark.parametrize("page", SOME_PAGES, ids=lambda page: page[0])
def test_a_page_survives(launch, page):
    chance = random.Random(SEED + str(page))
    window = launch("--daily")
    visit(window, *page)
    for _ in range(EVENTS_ON_A_PAGE // 10):
        window.press(*chance.choices(KEYS_OF_A_PAGE, k=7))
        press_unless_it_opens_a_chooser(window, chance.choice(["Return", "space", "space"]))
        click_somewhere(window, chance)
        click_somewhere(window, chance)
    # Escape, in case a chooser has opened after all.
    until(lambda: window.press("Escape", "ctrl+q") or window.process.poll() is not None, "the program to end")
    assert window.process.returncode == 0, window.errors()
