"""What changes on a terminal."""

import json
import signal
import subprocess
import termios

import pytest
from player import ESC, Terminal, tiles


@pytest.mark.parametrize("options, environment, row", [
    ([], {}, tiles("SABRE", "YG--G")),
    ([], {"NO_COLOR": ""}, tiles("SABRE", "YG--G")),
    ([], {"NO_COLOR": "1"}, "SABRE YG--G"),
    (["--color", "always"], {"NO_COLOR": "1"}, tiles("SABRE", "YG--G")),
    (["--color", "never"], {}, "SABRE YG--G"),
    (["-a"], {}, "1st correct but in wrong place, 2nd and 5th perfect"),
])
def test_colour_needs_a_terminal_and_no_objection(player, options, environment, row):
    player.env.update(environment)
    with Terminal(player, "--secret", "pause", "--any-guess", *options) as terminal:
        terminal.expect("(1/6): ")
        terminal.type("sabre\n")
        terminal.expect("(2/6): ")
        terminal.type("pause\n")
        screen = terminal.finish()
    assert f"Enter guess (1/6): sabre\n{row}\n" in screen
    assert (ESC in screen) == (ESC in row)


def test_ctrl_d_keeps_the_game(player, animals):
    with Terminal(player, 0, *animals) as terminal:
        terminal.type("mouse\n")
        terminal.expect("(2/6): ")
        terminal.type("\x04")
        assert "(2/6): \nYour game is kept." in terminal.finish()
    assert [game["moves"] for game in player.games()] == ["MOUSE"]


def echoes(terminal):
    return bool(termios.tcgetattr(terminal.device)[3] & termios.ECHO)


def test_the_keepers_word_is_hidden_and_the_letters_are_not(player):
    with Terminal(player, "hangman", "--keeper", "interactive") as terminal:
        terminal.expect("(hidden): ")
        terminal.type("j4zz\n")
        terminal.expect("Letters only")
        terminal.expect("(hidden): ")
        terminal.type("jazz\n")
        terminal.expect("Enter letter: ")
        terminal.type("a\n\x04")
        screen = terminal.finish()
    assert "zz" not in screen.lower() and "Enter letter: a\n" in screen and "_ A _ _" in screen


def test_ctrl_c_at_the_hidden_word_restores_the_echo(player):
    with Terminal(player, "hangman", "--keeper", "interactive") as terminal:
        terminal.expect("(hidden): ")
        assert not echoes(terminal)
        terminal.type("ja\x03")
        terminal.finish(-signal.SIGINT)
        assert echoes(terminal)


def test_a_long_solve_shows_progress_and_ctrl_c_gives_the_best_so_far(player):
    # With so many turns even the search's first strategy wins every word.
    search = ["solve", "--turns", 20, "--json", "--tree", "tree.txt"]
    with Terminal(player, *search, stdout=subprocess.PIPE) as terminal:
        terminal.expect("best so far")
        terminal.type("\x03")
        assert ESC not in terminal.finish()
        answer = json.load(terminal.process.stdout)
    assert answer["solvable"] and not answer["proved"]
    assert len((player.home / "tree.txt").read_text().split()) == answer["total"]
