#include "gui/screens/board_screen.h"

#include <algorithm>

#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::gui {

BoardScreen::BoardScreen(ScreenHost& host)
    : Screen(host), boards_(new Boards(this, theme(), [this](int row, int place) {
          focus_play_area();
          if (row < rows_played()) {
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
}

void BoardScreen::take(const Input& input) {
    using Action = Input::Action;
    if (input.action == Action::up || input.action == Action::down) {
        read_row(input.action == Action::up ? -1 : 1);
    }
    if (draft_turns().empty()) {
        return;
    }
    switch (input.action) {
    case Action::letter:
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
        draft_.backspace();
        break;
    case Action::erase:
        draft_.erase();
        break;
    case Action::escape:
        draft_.clear();
        break;
    case Action::digit:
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
