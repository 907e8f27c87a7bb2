#include <algorithm>
#include <cmath>

#include "gui/screens/lesson_screen.h"

// Where a lesson's parts go. In a tall window the clue stands over the board. In a wide one, such as a
// projector's, it stands beside it, so that both can be large.
namespace inkling::gui {
namespace {

Box room_over_board(const Regions& regions, const Box& screen) {
    return {regions.band.x, regions.band.y + 2, regions.band.width, screen.height * 0.22};
}

LessonPanel::Scale scale_over_board(const Regions& regions) {
    return {.scores = std::max(0.66, (regions.unit + regions.text) / 2),
            .clue = std::max(14.0, 21 * regions.text)};
}

}  // namespace

bool LessonScreen::is_wide() const {
    const Box all = bounds_of(*this);
    return all.width >= 1.25 * all.height;
}

double LessonScreen::band_height(const Regions& regions) const {
    return is_wide() ? 0
                     : std::ceil(panel_->height_in(room_over_board(regions, bounds_of(*this)),
                                                   scale_over_board(regions))) +
                           4;
}

int LessonScreen::tile_pitch(const Box& room, double unit) const {
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): Hangman has none of the rows that BoardScreen measures.
    return hangman_ ? Screen::tile_pitch(room, unit) : BoardScreen::tile_pitch(room, unit);
}

void LessonScreen::arrange_board(const Box& box, double unit) {
    if (hangman_) {
        hangman_->arrange(box, unit);
    } else {
        boards().arrange(box, unit);
    }
}

void LessonScreen::arrange_parts(const Regions& regions) {
    progress_->Show(is_wide());
    if (is_wide()) {
        return arrange_side_by_side(regions);
    }
    panel_->arrange(room_over_board(regions, bounds_of(*this)), regions.band.height - 4,
                    scale_over_board(regions));
    Box board = regions.content;
    if (card_ != nullptr) {
        const double height = std::round(std::min(190 * regions.text, bounds_of(*this).height * 0.34));
        const Box card{regions.keys.x, bounds_of(*this).height - height - std::round(12 * regions.unit),
                       regions.keys.width, height};
        card_->arrange(card);
        board.height = std::min(board.height, card.y - board.y - std::round(10 * regions.unit));
    }
    arrange_board(board, regions.unit);
    keyboard().arrange(regions.keys, 1);
}

void LessonScreen::arrange_side_by_side(const Regions& regions) {
    const double unit = regions.unit;
    const Box all = bounds_of(*this);
    const double margin = std::round(22 * unit);
    const double top = regions.header.bottom() + std::round(8 * unit);
    const double height = all.height - top - margin;
    // A long word takes room from the clue.
    const double board_width = session_.word().word.size() * std::min(height / rules().turns, 90 * unit);
    const double width = std::clamp(all.width - board_width - 2 * margin, all.width * 0.3, all.width * 0.42);
    const Box side{margin, top, std::round(std::min(width, 620 * unit)), height};
    const double text = unit * theme().text_scale;
    const auto foot = [&](double tall) {
        return Box{side.x, side.bottom() - std::round(tall), side.width, std::round(tall)};
    };
    const Box keys = foot(
        keyboard().IsShown() ? std::min(52 * unit, side.width / 8) * std::clamp(keyboard().rows(), 3, 4) : 0);
    const Box card = foot(220 * unit);
    const Box strip{side.x, keys.y - std::round(64 * unit), side.width, std::round(58 * unit)};
    const double floor = card_ != nullptr ? card.y : strip.y;
    const Box progress{side.x, side.y, side.width, std::round(22 * (unit + text))};
    place(*progress_, progress);
    const double below = progress.bottom() + std::round(12 * unit);
    panel_->arrange({side.x, below, side.width, floor - below}, floor - below,
                    {.scores = 0.7 * (unit + text), .clue = std::min(42 * text, side.width / 9)});
    toast().arrange(strip, 1.5 * text);
    if (keyboard().IsShown()) {
        keyboard().arrange(keys, 1);
    }
    if (card_ != nullptr) {
        card_->arrange(card);
    }
    if (has_note()) {
        // Over the clue, so that it hides no row.
        const double tall = note()->fit(side.width, text, floor - side.y);
        place(*note(), {side.x, floor - tall - margin / 4, side.width, tall});
    }
    const double left = side.right() + margin / 2;
    arrange_board({std::round(left), top - std::round(8 * unit), std::round(all.width - left - margin / 2),
                   side.height + margin / 2},
                  2 * unit);
}

}  // namespace inkling::gui
