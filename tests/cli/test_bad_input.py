"""Streams and files that fail, and an installed copy."""

import os
import random
import resource
import subprocess

import pytest
from player import BUILD, ESC, SANITIZED, header, limit, rows

MEMORY_CAP = None if SANITIZED else limit(resource.RLIMIT_AS, 60 << 20)
PRINTERS = [["words"], ["--help"], ["stats", "--json"], ["--practice"], ["hangman"]]


@pytest.mark.parametrize("arguments", PRINTERS, ids=" ".join)
def test_output_that_fails_is_an_error(player, arguments):
    with open("/dev/full", "wb") as full:
        assert "standard output: No space" in player.error(*arguments, stdout=full, status=1)
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as closed:
        assert "standard output: Broken pipe" in player.error(*arguments, stdout=closed, status=1)


def test_a_closed_standard_output_is_an_error_and_reaches_no_file(player):
    assert "standard output" in player.error("--save", "rows.txt", preexec_fn=lambda: os.close(1), status=1)
    assert (player.home / "rows.txt").read_text() == ""


def test_a_save_file_that_fails_is_an_error_but_cuts_no_game_short(player, animals):
    assert "no/rows.txt" in player.error("--save", "no/rows.txt", status=1)
    out, err = player.run(0, *animals, "--save", "/dev/full", typed=["mouse", "horse"], status=1)
    assert header(out) == "Inkling 0 custom 2/6" and "/dev/full: No space" in err


def test_a_huge_line_is_refused_in_little_memory(player):
    typed = b"a" * (70 << 20) + b"\npause" + b" " * 9999 + b"x\n" + b" " * 9999 + b"pause" + b" " * 9999
    out = player.out("--secret", "pause", typed=typed, preexec_fn=MEMORY_CAP)
    assert out.count("\nToo many letters\n") == 2 and rows(out) == ["PAUSE GGGGG"]


@pytest.mark.parametrize("game", [["--secret", "pause"], ["hangman", "--keeper", "interactive"]],
                         ids=" ".join)
def test_binary_input_is_harmless(player, game):
    out = player.out(*game, typed=random.Random(1).randbytes(100_000) + b"\n\x1b[2Ja\n\0\0\0\0\0\n")
    assert "\nLetters only\n" in out and ESC not in out and "\0" not in out


def test_guesses_saved_by_notepad(player):
    assert rows(player.out("--secret", "pause", typed="\ufeffpause\r\n".encode())) == ["PAUSE GGGGG"]


@pytest.mark.parametrize("option", [["--words"], ["--guesses"], ["import"]], ids=" ".join)
def test_a_file_over_64_mib_is_refused_without_being_read(player, option):
    with open(player.home / "huge", "wb") as huge:
        huge.truncate((64 << 20) + 1)
    error = player.error(*option, "huge", status=1, preexec_fn=MEMORY_CAP)
    assert "huge" in error and "64 MiB" in error


@pytest.mark.parametrize("name", ["missing.txt", ".", "/dev/zero", f"{ESC}[2Jgone"])
def test_a_list_that_cannot_be_read_is_named(player, name):
    assert name.lstrip(ESC) in player.error("--words", name, status=1)


def test_a_file_name_is_shown_as_text(player):
    name = player.write(f"{ESC}[2J'; DROP TABLE games; --", ["horse"])
    out = player.out(0, "--words", name, typed=["horse"]) + player.out("export", f"{ESC}[2J.json")
    assert "DROP TABLE" in out and ESC not in out
    assert player.json("stats", "--words", name)["won"] == 1


def test_a_shipped_file_that_is_missing_is_reported_by_what_needs_it(player, tmp_path):
    subprocess.run(["cmake", "--install", BUILD, "--prefix", tmp_path], check=True, capture_output=True)
    player.program = tmp_path / "bin/inkling-cli"
    english = tmp_path / "share/inkling/resources/languages/en"
    (english / "schedule/5.txt").unlink()
    assert "schedule/5.txt: is missing" in player.error(100, status=1)
    assert "ABETS" in player.out("--practice", typed=["abets"])
    for name in "plausible/5.txt", "definitions.txt":
        (english / name).unlink()
        out, err = player.run("--secret", "pause", typed=["/hint", "pause"])
        assert f"{name}: is missing" in err and header(out) == "Inkling custom 1/6"
    (english / "accepted/5.txt").unlink()
    assert "accepted/5.txt: is missing" in player.error("--secret", "pause", typed=["abets"], status=1)


def test_an_installed_copy_finds_its_words_and_follows_edits(player, tmp_path):
    prefix = tmp_path / "prefix"
    subprocess.run(["cmake", "--install", BUILD, "--prefix", prefix], check=True, capture_output=True)
    player.program = prefix / "bin/inkling-cli"
    words = prefix / "share/inkling/words.txt"
    puzzle = player.out(5, "--show-answer")
    words.write_text("qwxyz\n")
    assert header(player.out("--practice", typed=["qwxyz"])) == "Inkling practice 1/6"
    assert player.out(5, "--show-answer") == puzzle
    words.write_text("")
    assert "words.txt" in player.error("--practice", status=1)
    words.unlink()
    assert "words.txt" in player.error(status=1)
    assert (prefix / "share/man/man6/inkling-cli.6").exists()
