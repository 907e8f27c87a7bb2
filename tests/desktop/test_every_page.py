"""What holds for every page: it is translated and uncut at any size, and works by keyboard and with Orca."""

import contextlib
import re
import sqlite3
import time

import pytest

from desktop import until
from pseudo_language import pseudo_catalogue
from test_screen_reader import orca  # noqa: F401
from test_translation import FAULTLESS, PLAIN, Tour
from window import atspi, set_clipboard

# Each page: its title, the shortcut that it is reached from, and what is clicked on the way.
PAGES = [
    ("Games", "ctrl+g", []),
    ("Practice", "ctrl+g", ["Practice. ", "Turns, your own"]),
    ("More boards", "ctrl+g", ["More boards. "]),
    ("Adversary", "ctrl+g", ["Adversary. "]),
    ("Hangman", "ctrl+m", ["Your own list"]),
    ("Challenge", "ctrl+g", ["Challenge. "]),
    ("Challenge", "ctrl+g", ["Challenge. ", "Open one"]),
    ("Helper", "ctrl+e", []),
    ("Archive", "ctrl+l", []),
    ("Language", "ctrl+g", ["English"]),
    ("Settings", "ctrl+comma", []),
    ("Lesson", "ctrl+g", ["Lesson. "]),
    ("Word list", "ctrl+g", ["Lesson. ", "A.TXT"]),
    ("Statistics", "ctrl+t", []),
    ("Statistics", "ctrl+t", ["Adversary"]),
    ("Statistics", "ctrl+t", ["Friends"]),
    ("Statistics", "ctrl+t", ["Past games"]),
    ("Start afresh", "ctrl+t", ["Past games", "Start afresh"]),
    ("Which games", "ctrl+t", ["English"]),
    ("Friends", "ctrl+f", []),
    ("Everyone", "ctrl+f", ["Everyone"]),
    ("ADA", "ctrl+f", ["1. ADA"]),
    ("Wordle", "ctrl+f", ["Monday"]),
    ("Bring your statistics", "ctrl+f", ["Type statistics"]),
    ("1 result found", "ctrl+v", []),
    ("Shortcuts", "alt+h s", []),
    ("About Inkling", "alt+h a", []),
]

# Paths, and the other game's name.
NEVER_TRANSLATED = re.compile(r"^/.*|Wordle")


@pytest.fixture(autouse=True)
def something_on_each_page(cli, data_dir, tmp_path):
    chat = "ADA: Wordle 261 2/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩\n"
    (tmp_path / "chat.txt").write_text(chat)
    cli("import", tmp_path / "chat.txt")
    cli(5, input=f"earth\n{cli('words', '--schedule').split()[5]}\n")
    # What is the player's own is in capitals, which the tour lets pass.
    birds = tmp_path / "BIRDS" / "A.TXT"
    birds.parent.mkdir()
    birds.write_text("HERON: A TALL BIRD\nOWL: IT HOOTS\n")
    with contextlib.closing(sqlite3.connect(data_dir / "history.sqlite3")) as history, history:
        history.execute("INSERT INTO settings VALUES ('recent_list_0', ?)", [str(birds)])
    set_clipboard(chat.replace("261", "262"))


class Beginning:
    """Matches a name by how it begins in English."""

    def __init__(self, english):
        self.english = english

    def search(self, name):
        return re.sub(" +", " ", name.translate(PLAIN)).replace(" .", ".").startswith(self.english)

    def __repr__(self):
        return repr(self.english)


def visit(window, title, keys, clicks):
    first, *others = keys.split()
    window.press(first)
    if others:
        window.find(Beginning("About Inkling"), "menu item")
        window.press(*others)
    window.find(Beginning("Back"))
    for name in clicks:
        window.click(Beginning(name))
    window.find(Beginning(title), "heading")
    until(window.focused, "the page to take the focus")


def leave(window):
    def left():
        window.press("Escape")
        return any(Beginning("Board of").search(name) for name in window.names())
    until(left, "the board")


def tab_all_the_way_round(window):
    """The controls that Tab reaches, which also brings each of them into view."""
    reached = []
    while True:
        before = window.nodes(atspi().STATE_FOCUSED)
        window.press("Tab")
        stop = until(lambda: (now := window.nodes(atspi().STATE_FOCUSED)) != before and now, window.names)[0]
        if stop in reached:
            return reached
        reached.append(stop)


@pytest.mark.parametrize("size, text_scale", [((280, 420), 1), ((470, 700), 1.5)],
                         ids=["smallest", "large text"])
def test_nothing_is_untranslated_or_cut_off(launch, size, text_scale):
    window = launch("--daily", env={"INKLING_CATALOGUE": str(pseudo_catalogue()),
                                    "GDK_DPI_SCALE": str(text_scale)})
    window.press("Escape")
    window.resize(*size)
    walk = Tour(window)
    for page in PAGES:
        visit(window, *page)
        walk.note(NEVER_TRANSLATED.sub("", name) for name in window.names())
        for _ in range(6):
            time.sleep(0.04)  # text is cut off only when it is painted
            window.press("Next")
        leave(window)
    assert walk.faults() == FAULTLESS


def test_tab_reaches_every_control_and_each_has_a_name(launch):
    window = launch("--daily")
    for page in PAGES:
        visit(window, *page)
        if page == ("Statistics", "ctrl+t", []):
            window.find(re.compile(r"^Skill \d"))  # which comes when the coach has reviewed the game
        reached = tab_all_the_way_round(window)
        assert all(name for name, _ in reached), page
        for name, node in window.nodes(atspi().STATE_FOCUSABLE, atspi().STATE_SENSITIVE):
            # The arrow keys reach the other parts of a choice, and the other days of the archive.
            by_arrows = node.getRoleName() == "radio button" or ", puzzle " in name
            is_control = node.getRoleName() in ("push button", "check box", "text", "image")
            assert (name, node) in reached or by_arrows or not is_control, (page, name)
        leave(window)


def test_orca_speaks_each_page_and_its_choices(orca, launch):  # noqa: F811
    window = launch("--daily")
    orca.says("Board of 5 letters")
    window.press("Escape")
    for title, keys, clicks in {page[0]: page for page in PAGES}.values():
        spoken = orca.count(title)
        visit(window, title, keys, clicks)
        orca.says(title, spoken + 1)
        spoken = orca.count("Board of 5 letters")
        leave(window)
        orca.says("Board of 5 letters", spoken + 1)
    window.open_page("ctrl+comma", "Settings")
    window.tab_to("Normal")
    orca.says("Rules")
    window.press("Right")
    orca.says("Letters in the right place stay there")
    window.tab_to("Sound")
    orca.says("Sound check box not checked")
    checked = orca.spoken().count("checked")
    window.press("space")
    until(lambda: orca.spoken().count("checked") > checked, orca.spoken)
