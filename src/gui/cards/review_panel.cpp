#include "inkling/gui/cards/review_panel.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "gui/cards/review_row.h"
#include "inkling/app/wording/advice.h"
#include "inkling/core/base/translate.h"

namespace inkling::gui {

ReviewPanel::ReviewPanel(wxWindow* parent, const Theme& theme)
    : SidePanel(parent, theme, tr("Game review"), tr_in("title", "Review")),
      summary_(new Label(&list(), theme, tr("Thinking…"), Label::Tone::quiet, Label::Flow::paragraph)) {
    list().Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
        const int key = event.GetKeyCode();
        if (key == WXK_LEFT || key == WXK_RIGHT) {
            focus_next(buttons_below(list()), key == WXK_LEFT, Stops::all);
        } else {
            event.Skip();
        }
    });
}

void ReviewPanel::show(const app::Review& review, const app::CoachedGame& game) {
    const app::ReviewText text = app::describe(review, game);
    const OnWord on_word = [this, lexicon = game.lexicon](const Word& word) {
        show_meaning(app::meaning_text(lexicon->language(), word));
    };
    summary_->set_text(text.summary);
    for (const app::ReviewedGuess& row : text.rows) {
        rows_.push_back(new ReviewRow(&list(), theme(), row, on_word, [this] { rearrange(); }));
    }
    line_heading_ =
        new Label(&list(), theme(), text.line_heading, Label::Tone::normal, Label::Flow::paragraph);
    std::vector<std::string> words;
    for (const Clue& clue : text.coachs_line) {
        line_.push_back(
            new WordButton(&list(), theme(), on_word, clue.guess, WordButton::Look::tiles, clue.marks));
        words.push_back(clue.guess.text());
    }
    if (!line_.empty()) {
        line_.front()->make_tab_stop(fmt::format("{}: {}", text.line_heading, fmt::join(words, ", ")));
    }
    footnote().set_text(tr("Click any word for its meaning, or reach it with Left and Right."));
    shrink_before_scrolling();
}

void ReviewPanel::show_failure(const std::string& cause) {
    summary_->set_text(tr("The coach cannot review this game: {cause}", cause));
    rearrange();
    speak_summary();
}

void ReviewPanel::focus_first_row() {
    if (!rows_.empty() && IsShownOnScreen()) {
        rows_.front()->SetFocus();
    }
}

void ReviewPanel::show_meaning(const std::string& meaning) {
    footnote().set_text(meaning);
    footnote().set_tone(Label::Tone::normal);
    footnote().make_notification();
    rearrange();
    platform::speak_again(footnote());
}

void ReviewPanel::stack(Stack& stack) {
    stack.add(*summary_);
    for (ReviewRow* row : rows_) {
        row->arrange(stack);
    }
    if (line_heading_ != nullptr) {
        stack.add(*line_heading_, true);
    }
    Box room;
    for (WordButton* word : line_) {
        const double height = std::round(24 * stack.unit()) + 2 * WordButton::kRing;
        const double width = word->natural_width(height);
        if (width > room.width) {
            room = stack.take(height).inset(-WordButton::kRing, 0);
        }
        place(*word, {room.x, room.y, std::min(room.width, width), room.height});
        const double taken = width + std::round(8 * stack.unit());
        room = {room.x + taken, room.y, room.width - taken, room.height};
    }
}

}  // namespace inkling::gui
