#include "gui/screens/hangman_screen.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "inkling/app/wording/ending.h"
#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/messages.h"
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
      gallows_(new Gallows(this, theme())) {
    keyboard().MoveAfterInTabOrder(gallows_);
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
    platform::set_description(
        *gallows_, session_.stage() == Stage::keepers_word
                       ? keepers_task()
                       : tr_n(length, "The word has {count} letter", "The word has {count} letters", length));
}

void HangmanScreen::take(const Input& input) {
    if (session_.stage() == Stage::keepers_word) {
        take_keepers_key(input);
    } else if (input.action == Input::Action::up) {
        announce(spoken_word());
    } else if (session_.stage() == Stage::players_letter && input.action == Input::Action::letter) {
        if (const auto refusal = session_.offer_letter(to_utf8(input.letter))) {
            say(*refusal);
        } else {
            after_letter();
        }
    }
}

void HangmanScreen::take_keepers_key(const Input& input) {
    if (input.action == Input::Action::letter && keepers_draft_.size() < kMaxLength) {
        keepers_draft_ += input.letter;
    } else if (input.action == Input::Action::backspace && !keepers_draft_.empty()) {
        keepers_draft_.pop_back();
    } else if (input.action == Input::Action::escape) {
        keepers_draft_.clear();
    } else if (input.action == Input::Action::enter) {
        if (const auto refusal = session_.offer_word(to_utf8(keepers_draft_))) {
            say(*refusal);
            word_->shake();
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
    const Hangman& game = session_.game();
    const Clue& last = game.view().clues.all().back();
    const std::string letter = to_utf8(last.guess[0]);
    // The drawing's new name tells of the misses left, if it has the focus.
    const std::string misses = gallows_->HasFocus() ? "" : fmt::format(" {}", app::misses_left(game));
    announce(last.marks.count(Colour::correct) > 0 ? tr("{letter} correct.", letter) + " " + spoken_word()
                                                   : tr("{letter} absent.", letter) + misses);
    toast().dismiss();
    show_state();
    for (int place = 0; place < last.marks.size(); ++place) {
        if (last.marks[place] == Colour::correct) {
            word_->letter(place).flip({});
        }
    }
    if (game.outcome() == Outcome::won) {
        word_->bounce(kTileFlipTime);
    }
}

std::string HangmanScreen::spoken_word() const {
    const HangmanView& view = session_.game().view();
    return app::spoken_word(view.clues, view.length);
}

std::string HangmanScreen::title() const {
    return tr("Hangman");
}

Note HangmanScreen::what_i_know() const {
    return {tr("What I know"),
            fmt::to_string(fmt::join(app::what_i_know(session_.game(), language().alphabet), "\n"))};
}

void HangmanScreen::show_state() {
    const Hangman& game = session_.game();
    show_title(app::title_details(session_));
    gallows_->show(figure_parts(game.misses(), game.miss_limit()), game.outcome() == Outcome::lost);
    platform::set_name(*gallows_, app::misses_left(game));
    show_tiles();
    keyboard_changed();
    if (session_.stage() == Stage::over) {
        focus_play_area();
        pace_.StartOnce(theme().reduce_motion ? 1 : static_cast<int>(kTileFlipTime.count()));
    } else if (session_.stage() == Stage::computers_letter) {
        pace_.StartOnce(kComputersPaceMs);
    }
}

void HangmanScreen::show_tiles() {
    const Hangman& game = session_.game();
    const int typed = static_cast<int>(keepers_draft_.size());
    const int length = game.begun() ? game.view().length : std::clamp(typed + 1, kMinLength, kMaxLength);
    if (word_ == nullptr || word_->length() != length) {
        delete word_;
        word_ = new Turn(this, theme(), length, [](int number) { return tr("Letter {number}", number); });
        arrange();
    }
    for (int place = 0; place < length; ++place) {
        Face face{.letter = place < typed ? U'•' : U'\0', .cursor = place == typed};
        if (const auto found = game.view().clues.placed(place)) {
            face = {*found, Colour::correct};
        } else if (game.begun()) {
            face = {.letter = game.over() ? game.secret()[place] : U'\0', .faded = game.over()};
        }
        word_->letter(place).show(face, Letter::Naming::letter_only);
    }
}

inkling::Layout HangmanScreen::keys_to_show(inkling::Layout layout) const {
    if (session_.stage() != Stage::keepers_word) {
        for (std::u32string& row : layout.rows) {
            std::erase_if(row, [](char32_t key) { return key == kEnterKey || key == kBackspaceKey; });
        }
        std::erase(layout.rows, U"");
    }
    return layout;
}

void HangmanScreen::keyboard_changed() {
    keyboard().show(
        [this](char32_t letter) {
            return std::vector{KeyMark{session_.game().view().clues.best_mark(letter)}};
        },
        {});
}

void HangmanScreen::show_card() {
    const app::Ending ending = app::ending_of(session_);
    if (ending.fault) {
        host().report_once(*ending.fault);
    }
    keyboard().Hide();
    card_ = new ResultCard(this, theme(),
                           {.heading = ending.heading,
                            .reveal = ending.reveal(),
                            .definition = ending.words.front().definition,
                            .buttons = {{command::play_again, tr("Play again")},
                                        {command::change_choices, tr("Change players")}}});
    arrange();
    card_->Show();
}

void HangmanScreen::arrange_parts(const Regions& regions) {
    const double unit = regions.unit;
    const Box& room = regions.content;
    const int pitch = static_cast<int>(std::min(62 * unit, (room.width - 24 * unit) / word_->length()));
    const double word_top = room.bottom() - 62 * unit;
    place(*gallows_, {room.x, room.y + 12 * unit, room.width, word_top - room.y - 34 * unit});
    word_->arrange(
        wxPoint(static_cast<int>(room.centre().x) - pitch * word_->length() / 2, static_cast<int>(word_top)),
        pitch);
    keyboard().arrange(regions.keys, 1);
    if (card_ != nullptr) {
        card_->arrange(regions.card, unit);
    }
}

}  // namespace inkling::gui
