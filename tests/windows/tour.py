"""The way to every page."""

from program import beginning, set_clipboard

# Each page: its title, the keys that it is reached from, and what is pressed on the way.
PAGES = [
    ("Games", "ctrl+g", []),
    ("Practice", "ctrl+g", ["Practice. ", "Turns, your own"]),
    ("More boards", "ctrl+g", ["More boards. "]),
    ("Adversary", "ctrl+g", ["Adversary. "]),
    ("Hangman", "ctrl+m", ["Your own list"]),
    ("Challenge", "ctrl+g", ["Challenge. "]),
    ("Helper", "ctrl+e", []),
    ("Archive", "ctrl+l", []),
    ("Language", "ctrl+g", ["English"]),
    ("Settings", "ctrl+comma", []),
    ("Lesson", "ctrl+g", ["Lesson. "]),
    ("Statistics", "ctrl+t", []),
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


def put_something_on_each_page(cli, reader, folder):
    chat = "ADA: Wordle 261 2/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩\n"
    (folder / "chat.txt").write_text(chat)
    cli("import", folder / "chat.txt")
    cli(5, input=f"earth\n{cli('words', '--schedule').split()[5]}\n")
    set_clipboard(reader, chat.replace("261", "262"))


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
