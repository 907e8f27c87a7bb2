#include "gui/screens/board_screen.h"

#include <algorithm>

#include "inkling/app/wording/advice.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::gui {

BoardScreen::BoardScreen(ScreenHost& host)
    : Screen(host), boards_(new Boards(this, theme(), [this](int board, int row, int place) {
          focus_play_area();
          click_board(board, row);
          if (row != Boards::kNoRow && row < rows_played() &&
              boards_->turn(board, row).letter(place).face().mark) {
              click_played_tile(row, place);
          } else if (row == rows_played() && !draft_turns().empty()) {
              move_cursor(place);
          }
      })) {
    keyboard().MoveAfterInTabOrder(boards_);
    header().follow_in_tab_order(*boards_);
}

void BoardScreen::reset_board() {
    boards_->reset(rules());
    begin_row();
    arrange();
}

void BoardScreen::begin_row() {
    draft_ = app::Draft(rules().length);
    row_read_ = rows_played();
    meaning_shown_ = false;
}

void BoardScreen::refuse(const std::string& reason) {
    say(reason);
    sounds().refusal();
    std::ranges::for_each(draft_turns(), &Turn::shake);
}

void BoardScreen::click_played_tile(int row, int /*place*/) {
    show_meaning(row);
}

void BoardScreen::show_meaning(int row) {
    row_read_ = row;
    meaning_shown_ = true;
    say(meaning_of(boards_->word_in(row)));
}

std::string BoardScreen::meaning_of(const Word& word) const {
    return app::meaning_text(language(), word);
}

// Of the row that Up and Down have reached. Each further press goes a row up, and round again.
void BoardScreen::show_next_meaning() {
    if (const int rows = rows_played(); rows > 0) {
        show_meaning(meaning_shown_ || row_read_ >= rows ? (row_read_ + rows - 1) % rows : row_read_);
    }
}

void BoardScreen::take(const Input& input) {
    using Action = Input::Action;
    if (input.action == Action::up || input.action == Action::down) {
        read_row(input.action == Action::up ? -1 : 1);
    } else if (input.action == Action::meaning) {
        show_next_meaning();
    }
    if (draft_turns().empty()) {
        return;
    }
    switch (input.action) {
    case Action::letter:
        sounds().key();
        return write(input.letter);
    case Action::blank:
        return write(app::Draft::kBlank);
    case Action::enter:
        return submit();
    case Action::left:
        return move_cursor(draft_.cursor() - 1);
    case Action::right:
        return move_cursor(draft_.cursor() + 1);
    case Action::home:
        return move_cursor(0);
    case Action::end:
        return move_cursor(draft_.length());
    case Action::backspace:
        sounds().key();
        draft_.backspace();
        break;
    case Action::erase:
        draft_.erase();
        break;
    case Action::escape:
        draft_.clear();
        break;
    case Action::digit:
    case Action::meaning:
    case Action::up:
    case Action::down:
        return;
    }
    show_rows();
}

void BoardScreen::write(char32_t letter) {
    const int place = draft_.cursor();
    if (!draft_.type(letter)) {
        return;
    }
    show_rows();
    for (Turn* turn : draft_turns()) {
        turn->letter(place).pop();
    }
}

void BoardScreen::type_word(const Word& word) {
    if (draft_turns().empty()) {
        return;
    }
    close_note();
    focus_play_area();
    begin_row();
    for (const char32_t letter : word) {
        write(letter);
    }
    read_row(0);
}

void BoardScreen::move_cursor(int place) {
    draft_.move_to(place);
    show_rows();
    const int number = draft_.cursor() + 1;
    const char32_t letter = draft_[draft_.cursor()];
    announce(is_letter(letter) ? tr("Letter {number}, {letter}", number, to_utf8(letter))
                               : tr("Letter {number}, empty", number));
}

void BoardScreen::read_row(int step) {
    meaning_shown_ = false;
    row_read_ = std::clamp(row_read_ + step, 0, rows_played());
    if (row_read_ < rows_played()) {
        announce(spoken_row(row_read_));
    } else if (!draft_turns().empty()) {
        announce(draft_.empty() ? tr("Guess {number} of {turns}: empty", row_read_ + 1, rules().turns)
                                : tr("Guess {number} of {turns}: {letters}", row_read_ + 1, rules().turns,
                                     draft_.letters()));
    }
}

}  // namespace inkling::gui
