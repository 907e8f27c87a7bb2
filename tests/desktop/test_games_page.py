"""The Games page, each game's choices, the language and the settings."""

import contextlib
import re
import sqlite3

from desktop import fake_clock, until

FOLD = "Turns, your own word, your own list"


def test_back_returns_to_the_half_typed_row_and_a_page_takes_no_letters(launch):
    window = launch("--secret", "pause")
    window.type("ea")
    window.has_row(1, "EA...")
    window.click("Games")
    window.on_page("Games")
    window.type("xyz")
    window.click(re.compile(r"^Adversary\. "))
    window.on_page("Adversary")
    window.click("Back")
    window.on_page("Games")
    window.press("Escape")
    window.has_row(1, "EA...")
    window.guess("rth")
    window.has_row(1, "EARTH YG---")


def test_todays_card_plays_continues_and_counts_the_streak(launch, cli):
    day = fake_clock(FAKETIME="@2022-02-10 12:00:00")
    window = launch("--practice", env=day)
    window.click("Games")
    window.sees("Thursday 10 February")
    window.click("Play")
    window.sees("Puzzle 236")
    window.guess("fuzzy")
    window.click("Games")
    window.click("Continue")
    window.sees("Puzzle 236")
    window.guess(cli("words", "--schedule", history=False).lower().split()[236])
    window.click("Games")
    window.sees("Thursday 10 February · streak 1", "See result",
                "Thursday 10 February, puzzle 236, won in 2 guesses")
    window.click("Wednesday 9 February, puzzle 235, not played")
    window.sees("Puzzle 235")


def test_practice_choices_offer_no_nonsense_and_are_remembered(launch, cli):
    window = launch("--daily")
    window.choose_game("Practice")
    window.choose("Rules", "Hard")
    window.choose("Letters", "6")
    secrets = len(cli("words", "--length", 6, history=False).split())
    window.sees(f"Any of {secrets:,} words that most adults know.")
    window.choose("Boards", "4")
    window.loses("Rules")
    window.click("Play")
    window.sees("4 boards of 6 letters and 9 rows", "Practice")
    window.quit()
    window = launch()
    window.sees("Board of 5 letters and 6 rows")
    window.choose_game("Practice")
    window.press("Return")
    window.sees("4 boards of 6 letters and 9 rows")


def test_by_keyboard_alone_from_the_board_to_todays_puzzle_on_eight_boards(launch):
    window = launch("--practice")
    window.tab_to("Games")
    window.open_page("Return", "Games")
    window.tab_to(re.compile(r"^More boards\. "))
    window.open_page("Return", "More boards")
    window.tab_to("4")
    window.press("Right")
    window.tab_to("Random")
    window.press("Right", "Return")
    window.sees("8 boards of 5 letters and 13 rows")
    assert "Puzzle" in window.title()
    window.quit()
    launch().sees("Board of 5 letters and 6 rows")


def test_an_own_word_a_puzzle_by_number_and_more_turns(launch):
    window = launch("--practice")
    window.choose_game("Practice")
    window.click(FOLD)
    window.click("Turns: more", times=2)
    window.choose("What to find", "My own")
    window.fill("Your word", "zorb1\n")
    window.find(re.compile('^Your word: "1" is not a letter'), "status bar")
    window.fill("Your word", "zorb\n")
    window.sees("Board of 4 letters and 8 rows", "Custom word")
    window.choose_game("Practice")
    window.click(FOLD)
    window.choose("What to find", "By number")
    window.fill("Puzzle number", "12\n")
    window.sees("Puzzle 12")


def test_a_deal_number_holds_until_the_page_is_used_without_one(launch, cli, data_dir):
    def words_dealt_at_random():
        with contextlib.closing(sqlite3.connect(data_dir / "history.sqlite3")) as history:
            return history.execute("SELECT count(*) FROM dealt").fetchone()[0]

    seeded = cli("--practice", "--seed", 7, "--show-answer").split()[1]
    window = launch("--secret", "pause")
    window.choose_game("Practice")
    window.click(FOLD)
    window.fill("Deal number", "7\n")
    window.loses("Back")
    window.guess(seeded.lower())
    window.sees("Superb - Got it in one!")
    assert words_dealt_at_random() == 0
    window.choose_game("Practice")
    window.click("Play")
    until(lambda: words_dealt_at_random() == 1, "a deal without the seed")


def test_the_language_holds_for_every_card_and_for_tomorrows_launch(launch):
    window = launch()
    window.click("Games")
    window.click("English")
    window.choose("The words that you play", "Español")
    window.choose("Letters", "6")
    window.click("Done")
    window.sees("Español · 6 letters")
    window.click(re.compile(r"^Adversary\. "))
    window.click("Play")
    window.sees("Ñ", "Board of 5 letters and 10 rows")
    window.quit()
    launch().sees("Ñ", "Board of 6 letters and 6 rows")


def test_full_screen_keeps_the_shortcuts_and_the_mouse_can_leave_it(launch):
    window = launch("--practice")
    size = window.geometry()
    window.press("F11")
    until(lambda: window.geometry() == (1366, 768), window.geometry)
    window.open_page("ctrl+g", "Games")
    window.click("Settings")
    window.click("Full screen", role="check box")
    until(lambda: window.geometry() == size, window.geometry)


def test_a_change_of_language_leaves_no_room_for_hints_and_opens_no_summary(launch, tmp_path):
    def speak(language):
        window.open_page("ctrl+comma", "Settings")
        window.click("Language", role="button")
        window.choose("Menus and messages", language)
        window.click("Done")
        window.on_page("Games")

    window = launch("--secret", "pause")
    window.sees("Hint")
    narrow = window.geometry()
    window.press("ctrl+h")
    until(lambda: window.geometry() != narrow, "room for the hints")
    speak("English")
    until(lambda: window.geometry() == narrow, "the narrow window")
    window.quit()

    (tmp_path / "birds.txt").write_text("owl\n")
    window = launch("--lesson", tmp_path / "birds.txt")
    window.guess("owl")
    window.click("Summary", role="button")
    window.sees("Copy summary")
    speak("System")
