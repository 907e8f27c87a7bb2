#include "inkling/gui/cards/note_card.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "inkling/core/base/translate.h"
#include "inkling/gui/board/tile_art.h"

namespace inkling::gui {

Note how_to_play(const Rules& rules) {
    const std::string goal =
        rules.boards == 1
            ? tr_n(rules.turns, "Find the word in {count} guess. Type one and press Enter.",
                   "Find the word in {count} guesses. Type one and press Enter.", rules.turns)
            : tr_n(rules.turns, "Find all {words} words in {count} guess. Type one and press Enter.",
                   "Find all {words} words in {count} guesses. Type one and press Enter.", rules.boards,
                   rules.turns);
    // TRANSLATORS: The tiles above it spell WINGS in every language.
    const std::string example =
        tr("In this example W is in the right place, I belongs in another place, and N, G and S are not "
           "in the word.");
    return {tr("How to play"), fmt::format("{}\n{}", goal, example),
            Clue{Word("WINGS"), score(Word("WINGS"), Word("WRITE"))}};
}

Note how_to_play_hangman(int miss_limit) {
    return {tr("How to play"),
            tr("The guesser picks one letter at a time. A letter of the word is shown wherever it stands; "
               "any other is a miss, and adds to the drawing. The keeper wins at miss {number}.",
               miss_limit)};
}

NoteCard::NoteCard(wxWindow* parent, const Theme& theme, const Note& note)
    : PaintedWindow(parent, theme), example_(note.example) {
    // Built unseen, so that a screen reader hears it once, when it is whole.
    Hide();
    title_ = new Label(this, theme, note.title);
    text_ = new Label(this, theme, note.text, Label::Tone::normal, Label::Flow::paragraph);
    text_->make_notification();
    close_ = new Button(this, theme, wxID_CLOSE, "", Button::Look::link);
    close_->set_text("×", tr("Close note"));
}

void NoteCard::arrange(const Box& room, double unit) {
    unit_ = unit;
    const TextStyle style{std::max(11.0, 13 * unit)};
    const double padding = std::round(16 * unit);
    const double width = std::round(std::min(room.width - 24 * unit, 400 * unit));
    const double text_top = std::round((example_ ? 88 : 44) * unit);
    const double text_height = std::min(measure_text(text_->text(), style, width - 2 * padding).height,
                                        room.height - text_top - padding);
    const double height = text_top + text_height + padding;
    place(*this,
          {std::round(room.centre().x - width / 2), std::round(room.bottom() - height), width, height});
    title_->arrange({padding, 12 * unit, width - 2 * padding - 30 * unit, 26 * unit}, {17 * unit, true});
    place(*close_, {width - 44 * unit, 4 * unit, 40 * unit, 40 * unit});
    example_box_ = {padding, 44 * unit, width - 2 * padding, 34 * unit};
    text_->arrange({padding, text_top, width - 2 * padding, text_height}, style);
}

void NoteCard::paint(Canvas& canvas) {
    const Palette palette = theme().palette();
    canvas.fill(canvas.bounds(), palette.card.fill, 12 * unit_);
    canvas.outline(canvas.bounds(), palette.empty_outline, 12 * unit_, 1);
    if (example_) {
        paint_word(canvas, example_box_, example_->guess, example_->marks, theme());
    }
}

}  // namespace inkling::gui
