#include "gui/cards/word_buttons.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "inkling/app/wording/messages.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/board/tile_art.h"

namespace inkling::gui {
namespace {

TextStyle chip_style(double height) {
    return {std::max(10.0, height * 0.53), false, Align::centre};
}

}  // namespace

WordButton::WordButton(wxWindow* parent, const Theme& theme, const OnWord& pressed, const Word& word,
                       Look look, std::optional<Pattern> marks)
    : PaintedButton(parent, theme), word_(word), look_(look), marks_(marks) {
    platform::set_name(*this, tr("Meaning of {word}", word.text()));
    Bind(wxEVT_BUTTON, [pressed, word](wxCommandEvent&) { pressed(word); });
}

double WordButton::natural_width(double height) const {
    return look_ == Look::tiles ? tiles_width(word_.size(), height - 2 * kRing) + 2 * kRing
                                : text_width(word_.text(), chip_style(height)) + std::round(height * 0.5);
}

void WordButton::make_tab_stop(const std::string& name) {
    tab_stop_ = true;
    platform::set_name(*this, name);
}

void WordButton::paint(Canvas& canvas, const platform::ButtonState& state) {
    const Palette palette = theme().palette();
    const Box& box = canvas.bounds();
    if (look_ == Look::tiles) {
        paint_face(canvas, box, palette.card, 6, state);
        paint_word(canvas, box.inset(kRing), word_, marks_, theme());
    } else {
        paint_face(canvas, box, palette.button, box.height * 0.25, state);
        canvas.line(word_.text(), box, chip_style(box.height), palette.button.text);
    }
}

class WordsView::MoreButton : public PaintedButton {
public:
    using PaintedButton::PaintedButton;

    void set_text(const std::string& text) {
        text_ = text;
        platform::set_name(*this, text);
        Refresh();
    }
    [[nodiscard]] double natural_width(double height) const {
        return text_width(text_, chip_style(height)) + std::round(height * 0.5);
    }
    [[nodiscard]] bool is_tab_stop() const override { return false; }

private:
    void paint(Canvas& canvas, const platform::ButtonState& state) override {
        const Palette palette = theme().palette();
        const Box& box = canvas.bounds();
        paint_face(canvas, box, palette.card, box.height * 0.25, state);
        canvas.line(text_, box, chip_style(box.height), palette.quiet_text);
    }

    std::string text_;
};

WordsView::WordsView(wxWindow* parent, const Theme& theme, OnWord pressed, std::string caption,
                     std::vector<Word> words, int few, int batch)
    : PaintedWindow(parent, theme),
      pressed_(std::move(pressed)),
      caption_(std::move(caption)),
      words_(std::move(words)),
      // "And 1 more" would take the room of the word itself.
      few_(std::ssize(words_) == few + 1 ? few + 1 : few),
      batch_(batch),
      more_(new MoreButton(this, theme)) {
    platform::set_name(*this, caption_);
    show_few();
}

void WordsView::on_more(const std::function<void()>& asked) {
    more_->Bind(wxEVT_BUTTON, [this, asked](wxCommandEvent&) {
        const bool focused = more_->HasFocus();
        const int next = shown_;
        show_more();
        asked();
        if (focused && next < shown_) {
            buttons_[next]->SetFocus();
        }
    });
}

void WordsView::show_more() {
    show_first(shown_ + batch_);
}

void WordsView::show_few() {
    show_first(few_);
}

void WordsView::show_first(int count) {
    shown_ = std::min(count, static_cast<int>(words_.size()));
    while (std::ssize(buttons_) < shown_) {
        buttons_.push_back(
            new WordButton(this, theme(), pressed_, words_[buttons_.size()], WordButton::Look::chip));
    }
    for (int index = 0; index < std::ssize(buttons_); ++index) {
        buttons_[index]->Show(index < shown_);
    }
    if (!buttons_.empty()) {
        more_->MoveAfterInTabOrder(buttons_.back());
    }
    more_->set_text(tr_n(hidden(), "and {count} more", "and {count} more", app::grouped(hidden())));
    more_->Show(hidden() > 0);
}

std::string WordsView::spoken() const {
    std::string words;
    for (int index = 0; index < shown_; ++index) {
        words += (index == 0 ? "" : ", ") + words_[index].text();
    }
    if (hidden() > batch_) {
        words = tr_n(hidden(), "{words} and {count} more (show more)", "{words} and {count} more (show more)",
                     words, app::grouped(hidden()));
    } else if (hidden() > 0) {
        words = tr_n(hidden(), "{words} and {count} more (show all)", "{words} and {count} more (show all)",
                     words, app::grouped(hidden()));
    }
    return fmt::format("{} {}", caption_, words);
}

void WordsView::arrange(Stack& stack) {
    const double height = std::round(std::max(18.0, 21 * stack.unit()));
    const double gap = std::max(2.0, std::round(4 * stack.unit()));
    style_ = {chip_style(height).size + 1};
    Point next;
    const auto flow = [&](double width) {
        width = std::min(width, stack.width());
        if (next.x + width > stack.width()) {
            next = {0, next.y + height + gap};
        }
        const Box box{next.x, next.y, width, height};
        next.x += width + gap;
        return box;
    };
    caption_box_ = flow(text_width(caption_, style_) + 2);
    for (int index = 0; index < shown_; ++index) {
        place(*buttons_[index], flow(buttons_[index]->natural_width(height)));
    }
    if (more_->IsShown()) {
        place(*more_, flow(more_->natural_width(height)));
    }
    place(*this, stack.take(next.y + height));
    stack.take(gap + 1);
}

void WordsView::paint(Canvas& canvas) {
    canvas.line(caption_, caption_box_, style_, theme().palette().quiet_text);
}

}  // namespace inkling::gui
