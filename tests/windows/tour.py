"""Going to a page, and back."""

from program import beginning


def visit(window, title, keys, presses):
    """From the game, and to the part of the page that scrolls."""
    window.press(*keys.split())
    window.sees("Back")
    for name in presses:
        window.act(beginning(name))
    return window.find(beginning(title), "group")


def return_to_the_game(window):
    window.press("F1")
    window.loses("Back")
