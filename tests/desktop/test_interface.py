"""The language that the window speaks, and the words that a newcomer gets."""

import functools
import re

import polib
import pytest

from desktop import until
from window import ROOT


@functools.cache
def catalogue(code):
    return polib.pofile(str(ROOT / "po" / f"{code}.po"))


def said(code, english):
    return catalogue(code).find(english, msgctxt=None).msgstr


def test_a_newcomer_gets_the_language_of_their_desktop_and_its_words(launch):
    window = launch(env={"LANGUAGE": "ja:es_MX:fr"})
    window.sees(said("es", "How to play"), "Ñ")
    window.guess("perro")
    window.find(re.compile(", P, "))
    window.press("ctrl+g")
    window.on_page(said("es", "Games"))
    window.sees("Español")
    window.quit()
    # The words are now theirs, wherever they are.
    launch(env={"LANGUAGE": "ja"}).sees("Games", "Ñ")


@pytest.mark.parametrize("way", ["--hangman", "--helper"])
def test_hangman_and_the_helper_open_in_the_players_language(launch, way):
    launch(way, env={"LANGUAGE": "es"}).sees("Ñ")


def test_a_seed_deals_the_same_hangman_whatever_the_players_language(launch, cli):
    first = launch(env={"LANGUAGE": "es"})
    first.sees("Ñ")
    first.quit()
    options = "--seed", 1, "--show-answer"
    assert f"Answer: {until(launch('--hangman', *options).answers)[0]}" in cli("hangman", *options)


def test_a_player_with_a_history_keeps_their_daily(launch, cli):
    cli("--secret", "pause", input="pause\n")
    window = launch(env={"LANGUAGE": "ru"})
    window.sees(said("ru", "Games"), "Q")


def test_a_numbered_puzzle_is_the_same_word_on_every_desktop(launch, cli):
    window = launch("--game", 100, "--show-answer", env={"LANGUAGE": "de"})
    assert until(window.answers) == [cli("words", "--schedule").split()[100]]


def test_another_language_is_chosen_in_the_middle_of_a_game_and_remembered(launch):
    window = launch("--secret", "pause")
    window.guess("sabre")
    window.has_row(1, "SABRE YG--G")
    window.open_page("ctrl+comma", "Settings")
    window.click("Language", role="button")
    until(lambda: window.focused() == ["System"], window.focused)
    window.press("Right")
    window.on_page(said("de", "Language"))
    until(lambda: window.focused() == ["Deutsch"], window.focused)
    window.sees(said("de", "&Help").replace("&", ""))
    window.press("Escape")
    window.on_page(said("de", "Games"))
    window.press("Escape")
    window.loses(said("de", "Back"))
    window.guess("pause")
    window.sees(said("de", "Copy result"))
    assert window.copied().startswith("Inkling custom 2/6")
    window.quit()
    launch(env={"LANGUAGE": "fr"}).sees(said("de", "Games"))


@pytest.mark.parametrize("game, typed, kept", [
    (["--hangman", "--secret", "otter"], "t", ", T"), (["--helper"], "earth\n", ", H"),
    (["--lesson", ROOT / "tests/languages/tr/words.txt", "--language", "tr", "--hangman"], "z", "Z, ")],
    ids=["hangman", "helper", "lesson"])
def test_every_game_goes_on_after_a_change_of_language(launch, game, typed, kept):
    window = launch(*game, "--interface", "fr")
    window.type(typed)
    window.find(re.compile(kept))
    window.open_page("ctrl+comma", said("fr", "Settings"))
    window.click(said("fr", "Language"), role="button")
    for language in ("Français", "Español"):
        until(lambda: window.focused() == [language], window.focused)
        window.press("Left")
    window.on_page("Language")
    window.press("F1")
    window.sees("Close note")
    window.find(re.compile(kept))


def test_an_unknown_language_is_named_and_the_game_goes_on_in_english(launch):
    window = launch("--interface", "xx", "--secret", "pause", env={"LANGUAGE": "de"})
    window.find(re.compile('"xx" is not a language that Inkling speaks'))
    window.guess("pause")
    window.sees("Copy result")
