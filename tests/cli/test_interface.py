"""The eleven translations: each is whole and well formed, and --interface speaks it."""

import os
import random
import re
import shutil
import subprocess

import polib
import pytest

from player import BUILD
from pseudo_language import ROOT, template

CODES = sorted(folder.name for folder in (ROOT / "resources/languages").iterdir() if folder.name != "en")
TYPED = r"(?:--|/)[a-z][a-z-]+[a-z]"
GAME = ["--secret", "pause"]


def catalogue(code):
    return polib.pofile(str(ROOT / "po" / f"{code}.po"))


def key(entry):
    return entry.msgctxt or "", entry.msgid, entry.msgid_plural


def found(pattern, text):
    return sorted(set(re.findall(pattern, text)))


@pytest.mark.parametrize("code", CODES)
def test_every_sentence_is_translated(code):
    translated = {key(entry) for entry in catalogue(code).translated_entries()}
    wanted = {key(entry) for entry in polib.pofile(str(template()))}
    assert sorted(translated ^ wanted) == [], "run tools/update-translations, and translate these"


@pytest.mark.parametrize("code", CODES)
def test_a_translation_keeps_its_blanks_options_and_commands(code):
    subprocess.run(["msgfmt", "--check", "--output-file=/dev/null", ROOT / "po" / f"{code}.po"], check=True)
    for entry in catalogue(code):
        english = entry.msgid_plural or entry.msgid
        for form, text in entry.msgstr_plural.items() or [(None, entry.msgstr)]:
            # As in English, the form for 1 may spell its number out, unless it also serves 21.
            spelt_out = form == 0 and code != "ru"
            allowed = [found(r"\{[^}]*\}", source) for source in [english] + [entry.msgid] * spelt_out]
            assert found(r"\{[^}]*\}", text) in allowed, text
            assert set(found(TYPED, english)) <= set(found(TYPED, text)), text
            assert len(re.findall(r"&\w", text)) == len(re.findall(r"&\w", english)), text


@pytest.mark.parametrize("code", CODES)
def test_the_game_is_spoken_and_its_result_is_not(player, code):
    out = player.out("--interface", code, *GAME, typed=["zzzzz", "earth", "pause"])
    for english in ("Not in word list", "Well done!"):
        assert catalogue(code).find(english).msgstr in out and english not in out
    assert "Inkling custom 2/6" in out


def test_without_the_option_the_terminal_stays_english(player):
    player.env.update(LANGUAGE="de", LANG="de_DE.UTF-8")
    assert "Well done!" in player.out(*GAME, typed=["earth", "pause"])


@pytest.mark.parametrize("option",
                         [["--interface", "de"], ["--interface=de_AT.UTF-8"], ["--interface", "DE"]])
def test_the_option_goes_anywhere_and_reaches_help_and_errors(player, option):
    assert catalogue("de").find("Show this help").msgstr in player.out("--help", *option)
    assert player.out(*option, "stats") == player.out("stats", *option) != player.out("stats")
    assert "must be" not in player.error("--turns", "99", *option, status=2)


@pytest.mark.parametrize("code", ["de", "ru"])
@pytest.mark.parametrize("command", [
    ["hint", "SABRE:YG--G", "CAUSE:-GGGG"], ["hint", "--coach", "everyday", "SABRE:YG--G", "CAUSE:-GGGG"],
    ["review", "--secret", "pause", "sabre", "cause", "pause"], ["stats"], ["friends"], ["define", "pause"]],
    ids=" ".join)
def test_json_is_the_same_in_every_language(player, code, command):
    if command[0] in ("hint", "review"):
        command = [*command, "--time-limit", 60]  # so that both searches end, however busy the machine
    assert player.out(*command, "--json", "--interface", code) == player.out(*command, "--json")


def test_numbers_follow_the_language(player):
    assert re.search(r"\d,\d\d", player.out("hint", "SABRE:YG--G", "--interface", "de"))


@pytest.mark.parametrize("code", ["xx", "", "../translations/de"])
def test_an_unknown_language_is_named_and_the_game_goes_on_in_english(player, code):
    out, err = player.run("--interface", code, *GAME, typed=["earth", "pause"])
    assert f'"{code}" is not a language that Inkling speaks (de, el, en, ' in err
    assert "Well done!" in out


def test_a_damaged_catalogue_never_stops_the_game(player, tmp_path):
    program = tmp_path / "copy"
    (program / "translations").mkdir(parents=True)
    shutil.copy(BUILD / "inkling-cli", program)
    os.symlink(ROOT / "resources", program / "resources")
    whole = (BUILD / "translations/de.mo").read_bytes()

    marks = player.out("score", "sabre", "pause")
    player.program = program / "inkling-cli"

    def complaint(damaged):
        (program / "translations/de.mo").write_bytes(damaged)
        out, err = player.run("score", "sabre", "pause", "--interface", "de")
        assert out == marks
        return err

    assert complaint(whole) == ""
    for damaged in (b"", whole[:10], whole[:100], whole[:len(whole) // 2], whole[:-9], b"msgid" * 20):
        assert re.search(r"de\.mo: is damaged.*; going on in English", complaint(damaged))
    chance = random.Random(236)
    for place in [*range(28), *chance.sample(range(len(whole)), 20)]:
        complaint(whole[:place] + bytes([whole[place] ^ 0x80]) + whole[place + 1:])
