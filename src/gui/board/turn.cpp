#include "inkling/gui/board/turn.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "inkling/gui/platform/platform.h"

namespace inkling::gui {

Turn::Turn(wxWindow* parent, const Theme& theme, int length, const std::function<std::string(int)>& tile_name)
    : PaintedWindow(parent, theme),
      shake_(*this, theme, [this] { move_parts(); }),
      bounce_(*this, theme, [this] { move_parts(); }) {
    platform::set_role(*this, platform::Role::row);
    for (int number = 1; number <= length; ++number) {
        letters_.push_back(new Letter(this, theme, tile_name(number)));
    }
}

void Turn::on_click(const std::function<void(int)>& clicked) {
    for (int place = 0; place < length(); ++place) {
        for (const auto& click : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK}) {
            letter(place).Bind(click, [clicked, place](wxMouseEvent&) { clicked(place); });
        }
    }
}

void Turn::arrange(wxPoint corner, int pitch) {
    corner_ = corner;
    pitch_ = pitch;
    move_parts();
}

void Turn::show_empty(bool faded) {
    for (Letter* tile : letters_) {
        tile->show({.faded = faded});
    }
}

void Turn::show_draft(const app::Draft& draft, const Clues* known) {
    for (int place = 0; place < length(); ++place) {
        letter(place).show({.letter = draft[place],
                            .cursor = place == draft.cursor(),
                            .known = known == nullptr ? U'\0' : known->placed(place).value_or(U'\0')});
    }
}

void Turn::show_marked(const Clue& clue, bool faded) {
    for (int place = 0; place < length(); ++place) {
        letter(place).show({.letter = clue.guess[place], .mark = clue.marks[place], .faded = faded});
    }
}

void Turn::flip() {
    shake_.stop();
    move_parts();
    for (int place = 0; place < length(); ++place) {
        letter(place).flip(tile_flip_delay(place, length()));
    }
}

void Turn::shake() {
    shake_.start(Millis(900));
}

void Turn::bounce(Millis delay) {
    bounce_.start(Millis(800), delay);
}

void Turn::hold_still() {
    shake_.stop();
    bounce_.stop();
    move_parts();
}

void Turn::move_parts() {
    using std::numbers::pi;
    constexpr int kShakes = 5;
    constexpr double kHopShare = 0.45;
    const double pitch = pitch_;
    const double shaken = shake_.progress();
    const double sway = std::round(std::sin(shaken * kShakes * 2 * pi) * (1 - shaken) * pitch * 0.16);
    // The row grows upward only while it bounces; for good, it would take the clicks of the row above.
    const double bounced = bounce_.progress();
    const double headroom = bounced > 0 && bounced < 1 ? std::floor(pitch * kBounceHeight) : 0;
    place(*this, {corner_.x + sway, corner_.y - headroom, pitch * length(), pitch + headroom});
    for (int index = 0; index < length(); ++index) {
        const double hop =
            std::clamp((bounced - (1 - kHopShare) * index / (length() - 1)) / kHopShare, 0.0, 1.0);
        place(letter(index), {index * pitch, std::round(headroom * (1 - std::sin(hop * pi))), pitch, pitch});
    }
}

}  // namespace inkling::gui
