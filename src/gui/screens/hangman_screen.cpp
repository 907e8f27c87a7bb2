#include "gui/screens/hangman_screen.h"

#include <fmt/ranges.h>

#include "inkling/app/wording/ending.h"
#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/titles.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::gui {
namespace {

constexpr int kComputersPaceMs = 800;

std::string keepers_task() {
    return tr("Keeper: type a secret word and press Enter");
}

}  // namespace

HangmanScreen::HangmanScreen(ScreenHost& host, app::HangmanSession session, app::HangmanChoices choices)
    : Screen(host),
      session_(std::move(session)),
      choices_(std::move(choices)),
      board_(*this, theme(), context().settings),
      sounds_(context().settings) {
    keyboard().MoveAfterInTabOrder(&board_.drawing());
    header().follow_in_tab_order(keyboard());
    pace_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) {
        if (session_.stage() == Stage::over) {
            show_card();
            return;
        }
        session_.play_computers_letter();
        keyboard().sink(session_.game().view().letters.back());
        after_letter();
    });
    show_state();
    describe_task();
    if (session_.stage() == Stage::keepers_word) {
        toast().say(keepers_task(), Toast::Stay::until_dismissed);
    }
}

// Not an announcement, which is lost if it comes before the screen reader has noticed the window.
void HangmanScreen::describe_task() {
    const int length = session_.game().view().length;
    platform::set_description(board_.drawing(), session_.stage() == Stage::keepers_word
                                                    ? keepers_task()
                                                    : tr_n(length, "The word has {count} letter",
                                                           "The word has {count} letters", length));
}

void HangmanScreen::take(const Input& input) {
    if (session_.stage() == Stage::keepers_word) {
        take_keepers_key(input);
    } else if (input.action == Input::Action::up) {
        announce(spoken_word());
    } else if (session_.stage() == Stage::players_letter && input.action == Input::Action::letter) {
        if (const auto refusal = session_.offer_letter(to_utf8(input.letter))) {
            say(*refusal);
            sounds_.refusal();
        } else {
            sounds_.key();
            after_letter();
        }
    }
}

void HangmanScreen::take_keepers_key(const Input& input) {
    if (input.action == Input::Action::letter) {
        keepers_draft_ += input.letter;
        sounds_.key();
    } else if (input.action == Input::Action::backspace && !keepers_draft_.empty()) {
        keepers_draft_.pop_back();
        sounds_.key();
    } else if (input.action == Input::Action::escape) {
        keepers_draft_.clear();
    } else if (input.action == Input::Action::enter) {
        if (const auto refusal = session_.offer_word(to_utf8(keepers_draft_))) {
            say(*refusal);
            // The tiles cannot show so many letters, nor their being taken back.
            if (keepers_draft_.size() > kMaxOwnLength) {
                keepers_draft_.clear();
                show_board();
            }
            board_.refuse_word();
            return;
        }
        toast().dismiss();
        focus_play_area();
        rebuild_keyboard();
        describe_task();
    }
    show_state();
}

void HangmanScreen::after_letter() {
    announce(board_.show_letter(session_.game()));
    toast().dismiss();
    show_state();
}

std::string HangmanScreen::spoken_word() const {
    const HangmanView& view = session_.game().view();
    return app::spoken_word(view.clues, view.length);
}

std::string HangmanScreen::title() const {
    return tr("Hangman");
}

Note HangmanScreen::how_to_play() const {
    if (!context().settings.get(app::setting::kBalloons)) {
        return {
            tr("How to play"),
            tr("The guesser picks one letter at a time. A letter of the word is shown wherever it stands; "
               "any other is a miss, and adds to the drawing. The keeper wins at miss {number}.",
               session_.game().miss_limit())};
    }
    return {tr("How to play"),
            tr("The guesser picks one letter at a time. A letter of the word is shown wherever it stands; "
               "any other is a miss, and pops a balloon. The keeper wins when the last one pops.")};
}

Note HangmanScreen::what_i_know() const {
    return {tr("What I know"),
            fmt::to_string(fmt::join(app::what_i_know(session_.game(), language().alphabet), "\n"))};
}

void HangmanScreen::settings_changed() {
    show_board();
    Screen::settings_changed();
}

void HangmanScreen::show_board() {
    board_.show(session_.game(), static_cast<int>(keepers_draft_.size()));
}

void HangmanScreen::show_state() {
    show_title(app::title_details(session_));
    show_board();
    keyboard_changed();
    if (session_.stage() == Stage::over) {
        focus_play_area();
        pace_.StartOnce(theme().reduce_motion ? 1 : static_cast<int>(kTileFlipTime.count()));
    } else if (session_.stage() == Stage::computers_letter) {
        pace_.StartOnce(kComputersPaceMs);
    }
}

inkling::Layout HangmanScreen::keys_to_show(inkling::Layout layout) const {
    return session_.stage() == Stage::keepers_word ? layout : HangmanBoard::letter_keys(layout);
}

void HangmanScreen::keyboard_changed() {
    keyboard().show(session_.game().view().clues);
}

void HangmanScreen::show_card() {
    const app::Ending ending = app::ending_of(session_);
    if (ending.fault) {
        host().report_once(*ending.fault);
    }
    show_result({.heading = session_.verdict(),
                 .reveal = ending.reveal(),
                 .definition = ending.words.front().definition,
                 .buttons = {{command::play_again, tr("Play again")},
                             {command::change_choices, tr("Change players")}}});
}

void HangmanScreen::arrange_parts(const Regions& regions) {
    board_.arrange(regions.content, regions.unit);
    keyboard().arrange(regions.keys, 1);
}

}  // namespace inkling::gui
