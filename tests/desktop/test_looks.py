"""Sizes and themes, read from the real screen."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from desktop import until
from window import box_of, scrolling_pane_of


def inside(window, name):
    box, frame = window.extents(name), window.frame.queryComponent().getExtents(0)
    return (frame.x <= box.x and box.x + box.width <= frame.x + frame.width
            and frame.y <= box.y and box.y + box.height <= frame.y + frame.height)


def test_everything_scales_with_the_window_and_the_size_is_remembered(launch):
    window = launch("--secret", "pause")
    window.press("Escape")
    window.loses("Close note")
    usual = window.extents("Row 1, letter 1, empty").width
    window.resize(300, 430)
    until(lambda: window.extents("Row 1, letter 1, empty").width < usual * 0.75, "smaller tiles")
    until(lambda: all(inside(window, name) for name in ("Q", "P", "Backspace", "Row 6, letter 5, empty")))
    window.click("M")
    window.has_row(1, "M....")
    window.resize(900, 715)
    until(lambda: window.extents("Row 1, letter 1, M").width > usual, "larger tiles")
    window.quit()
    window = launch("--secret", "pause")
    until(lambda: window.geometry() == (900, 715), window.geometry)


def test_tiles_stop_shrinking_and_the_current_row_stays_in_view(launch):
    window = launch("--secret", "pause", "--turns", 20)
    window.resize(300, 430)
    window.guess("earth", *["earth\n"] * 17)
    window.has_row(18, "EARTH YG---")
    tile, board = window.extents("Row 19, letter 1, empty"), window.extents("Board of 5 letters and 20 rows")
    assert tile.width >= 22
    assert board.y <= tile.y and tile.y + tile.height <= board.y + board.height
    window.has_colour("Row 18, letter 2, A, correct", "#2f7d4f")


def test_a_tall_game_shrinks_the_keys_first(launch):
    window = launch("--secret", "strawberry", "--turns", 20)
    window.type("s")
    window.has_row(1, "S.........")
    until(lambda: window.extents("Q").height <= 1.2 * window.extents("Row 1, letter 1, S").height,
          "small keys")
    until(lambda: window.extents("Row 20, letter 1, empty").y + 22 < window.extents("Q").y, "every row")


def test_hidden_keys_leave_their_room_to_the_board_and_stay_hidden(launch):
    window = launch("--secret", "pause")
    window.type("p")
    window.has_row(1, "P....")
    usual = window.extents("Row 1, letter 1, P").width
    window.press("ctrl+k")
    window.loses("Backspace")
    until(lambda: window.extents("Row 1, letter 1, P").width > 1.3 * usual, "larger tiles")
    window.guess("ause")
    window.click("Play again")
    window.sees("Practice")
    assert "Backspace" not in window.names()


def test_a_large_window_holds_a_whole_review_and_gives_the_board_its_room(launch):
    window = launch("--secret", "pause")
    window.resize(1920, 1030)
    window.guess("crane", "moist", "false", "pause")
    window.sees("Review")
    window.press("ctrl+r")
    line = window.find(re.compile("^The coach would have played"), "button")
    pane = scrolling_pane_of(line)
    until(lambda: 0 < box_of(line).y + box_of(line).height <= box_of(pane).y + box_of(pane).height,
          "the review's end to be in view")
    assert window.extents("Row 1, letter 1, C, absent").width >= 100
    window.resize(3840, 2110)
    until(lambda: window.extents("Row 1, letter 1, C, absent").width >= 220, "tiles for 4K")


def test_text_and_the_first_window_follow_the_systems_text_size(launch):
    def sizes(**env):
        window = launch("--secret", "pause", env=env)
        window.guess("pause")
        heights = [until(lambda: (height := window.extents(name).height) > 1 and height)
                   for name in ("Custom word", "Superb - Got it in one!", "Copy result")]
        width = window.geometry()[0]
        window.kill()
        return [width, *heights]

    for usual, large in zip(sizes(), sizes(GDK_DPI_SCALE="1.5")):
        assert large >= 1.3 * usual


def test_eight_boards_fit_a_small_laptop(launch):
    window = launch("--practice", "--boards", 8)
    frame = window.frame.queryComponent().getExtents(0)
    assert frame.width <= 1366 and frame.height <= 768
    for name in "Board 1, Row 1, letter 1, empty", "Board 8, Row 13, letter 5, empty", "Backspace":
        assert inside(window, name)


@pytest.mark.parametrize("items, page, correct, squares", [
    ("l", "#fbfbf9", "#2f7d4f", "🟨🟩⬜⬜⬜"),
    ("d", "#17191c", "#2f7d4f", "🟨🟩⬛⬛⬛"),
    ("dh", "#17191c", "#c2510a", "🟦🟧⬛⬛⬛"),
])
def test_themes_are_shown_copied_and_remembered(launch, items, page, correct, squares):
    window = launch("--secret", "pause")
    for item in items:
        window.set("High contrast") if item == "h" else window.menu("v", item)
    window.has_colour("Row 1, letter 5, empty", page)
    window.quit()
    window = launch("--secret", "pause")
    window.guess("earth", "pause")
    window.has_colour("Row 1, letter 2, A, correct", correct)
    window.has_colour("Row 3, letter 1, empty", page)
    assert window.copied().splitlines()[2] == squares


def test_dark_follows_the_system(launch):
    window = launch("--secret", "pause", env={"GTK_THEME": "Adwaita:dark"})
    window.has_colour("Row 1, letter 5, empty", "#17191c")
    window.menu("v", "l")
    window.has_colour("Row 1, letter 5, empty", "#fbfbf9")
    window.menu("v", "y")
    window.has_colour("Row 1, letter 5, empty", "#17191c")


def test_a_light_system_is_followed_again_after_starting_dark(launch):
    window = launch("--secret", "pause")
    window.menu("v", "d")
    window.has_colour("Row 1, letter 5, empty", "#17191c")
    window.quit()
    window = launch("--secret", "pause")
    window.menu("v", "y")
    window.has_colour("Row 1, letter 5, empty", "#fbfbf9")


@pytest.fixture
def dark_portal(desktop, request):
    seconds_to_answer = getattr(request, "param", "0")
    portal = desktop.start(sys.executable, Path(__file__).with_name("settings_portal.py"), "1",
                           seconds_to_answer, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def announce(scheme):
        print(scheme, file=portal.stdin, flush=True)
        assert portal.stdout.readline() == "ready\n"

    assert portal.stdout.readline() == "ready\n"
    yield announce
    portal.kill()
    portal.wait()


@pytest.mark.parametrize("dark_portal", ["0", "0.3"], ids=["prompt", "slow"], indirect=True)
def test_dark_follows_the_desktop_portal_as_it_changes(dark_portal, launch):
    window = launch("--secret", "pause")
    window.has_colour("Row 1, letter 5, empty", "#17191c")
    for scheme, page in (0, "#fbfbf9"), (1, "#17191c"), (2, "#fbfbf9"):
        dark_portal(scheme)
        window.has_colour("Row 1, letter 5, empty", page)


def test_menus_keep_a_chosen_look_when_the_desktop_changes(dark_portal, launch):
    window = launch("--secret", "pause")
    window.menu("v", "l")
    window.has_colour("Row 1, letter 5, empty", "#fbfbf9")
    dark_portal(0)
    dark_portal(1)
    window.type("p")
    window.has_row(1, "P....")
    window.press("alt+v")
    # The menu lies over a light page, so its text is what shows that it has been drawn.
    until(lambda: window.screenshot(window.extents("Dark")).convert("L").getextrema()[0] < 100, "the menu")
    window.has_colour("Dark", "#ffffff")


def test_shapes_tell_the_marks_apart_without_colour(launch):
    window = launch("--secret", "pause")
    window.set("Reduce motion")
    window.guess("earth")
    names = "Row 1, letter 1, E, present", "Row 1, letter 2, A, correct", "Row 1, letter 3, R, absent"

    def corners():
        shapes = set()
        for name in names:
            grey = window.screenshot(window.extents(name)).convert("L")
            corner = grey.crop((grey.width * 0.68, grey.height * 0.1, grey.width * 0.9, grey.height * 0.28))
            fill = max(grey.getcolors())[1]
            shapes.add(tuple(abs(value - fill) > 40 for value in corner.getdata()))
        return len(shapes)

    until(lambda: corners() == 1, "plain corners")
    window.set("Shapes")
    until(lambda: corners() == 3, "three shapes")


@pytest.mark.parametrize("keys", [["ctrl+c"], ["F1", "ctrl+c"], ["ctrl+c", "F1"]], ids="-".join)
def test_neither_the_board_nor_a_note_hides_a_message(launch, keys):
    window = launch("--secret", "pause")
    window.guess("pause")
    window.sees("Copy result")
    window.press(*keys)
    window.has_colour("Result copied", "#1c1e21")
