#include "inkling/gui/board/boards.h"

#include <algorithm>
#include <utility>

#include "inkling/core/base/translate.h"
#include "inkling/gui/platform/platform.h"
#include "inkling/gui/widgets/typing.h"

namespace inkling::gui {

namespace {

constexpr int kScrollStep = kLeastPitch / 2;

std::string boards_name(const Rules& rules) {
    if (rules.boards == 1) {
        // TRANSLATORS: The plural follows the rows.
        return tr_n(rules.turns, "Board of {letters} letters and {rows} row",
                    "Board of {letters} letters and {rows} rows", rules.length, rules.turns);
    }
    // TRANSLATORS: The plural follows the rows. There are 2, 4 or 8 boards.
    return tr_n(rules.turns, "{boards} boards of {letters} letters and {rows} row",
                "{boards} boards of {letters} letters and {rows} rows", rules.boards, rules.length,
                rules.turns);
}

}  // namespace

Boards::Boards(wxWindow* parent, const Theme& theme, std::function<void(int, int)> on_click)
    : wxScrolledCanvas(parent, wxID_ANY, wxPoint(0, 0), wxSize(1, 1)),
      theme_(&theme),
      on_click_(std::move(on_click)),
      sheet_(new PaintedWindow(this, theme)) {
    DisableKeyboardScrolling();
    SetScrollRate(FromDIP(kScrollStep), FromDIP(kScrollStep));
    pass_typing_up(*this);
    platform::set_role(*this, platform::Role::group);
    platform::paint_with(
        *this, [this](Canvas& canvas) { canvas.fill(canvas.bounds(), theme_->palette().page.fill); });
}

void Boards::reset(const Rules& rules) {
    const bool same_shape = !turns_.empty() && rules.length == rules_.length && rules.turns == rules_.turns &&
                            rules.boards == rules_.boards;
    rules_ = rules;
    if (same_shape) {
        for (Turn* row : turns_) {
            row->hold_still();
            row->show_empty(false);
        }
        return;
    }
    for (Turn* row : std::exchange(turns_, {})) {
        row->Destroy();
    }
    platform::set_name(*this, boards_name(rules));
    for (int board = 0; board < rules.boards; ++board) {
        for (int row = 0; row < rules.turns; ++row) {
            turns_.push_back(new Turn(sheet_, *theme_, rules.length, [&](int number) {
                return rules.boards == 1
                           ? tr("Row {row}, letter {place}", row + 1, number)
                           : tr("Board {board}, Row {row}, letter {place}", board + 1, row + 1, number);
            }));
            turns_.back()->on_click([this, row](int place) { on_click_(row, place); });
        }
    }
}

void Boards::arrange(const Box& box, double unit) {
    place(*this, box);
    const wxSize room = ToDIP(GetSize());
    grid_ = fit_boards(rules_, room.x, room.y, static_cast<int>(76 * unit));
    const auto bar = [](bool needed) { return needed ? wxSHOW_SB_ALWAYS : wxSHOW_SB_NEVER; };
    ShowScrollbars(bar(grid_.width > room.x), bar(grid_.height > room.y));
    SetVirtualSize(FromDIP(wxSize(grid_.width > room.x ? grid_.width + kScrollStep : 1,
                                  grid_.height > room.y ? grid_.height + kScrollStep : 1)));
    sheet_->SetSize(wxRect(CalcScrolledPosition(wxPoint(0, 0)),
                           FromDIP(wxSize(std::max(room.x, grid_.width), std::max(room.y, grid_.height)))),
                    wxSIZE_ALLOW_MINUS_ONE);
    origin_ = {std::max(0, (room.x - grid_.width) / 2) + grid_.margin,
               std::max(0, (room.y - grid_.height) / 2) + grid_.margin};
    scroll_to_current_row();
    for (int board = 0; board < rules_.boards; ++board) {
        for (int row = 0; row < rules_.turns; ++row) {
            turn(board, row).arrange(corner_of(board, row), grid_.pitch);
        }
    }
}

wxPoint Boards::corner_of(int board, int row) const {
    return origin_ +
           wxPoint(board % grid_.columns * (rules_.length * grid_.pitch + grid_.gap),
                   board / grid_.columns * (rules_.turns * grid_.pitch + grid_.gap) + row * grid_.pitch);
}

void Boards::show(const Round& round, const app::Draft& draft) {
    for (int board = 0; board < rules_.boards; ++board) {
        const Clues& clues = round.boards()[board].clues;

        for (int row = 0; row < rules_.turns; ++row) {
            if (row < clues.size()) {
                turn(board, row).show_marked(clues.all()[row]);
            } else if (row == clues.size() && !clues.solved() && !round.over()) {
                turn(board, row).show_draft(draft);
            } else {
                turn(board, row).show_empty(clues.solved() && rules_.boards > 1);
            }
        }
    }
    keep_in_view(std::max(0, round.turns_used() - (round.over() ? 1 : 0)));
}

void Boards::keep_in_view(int row) {
    current_row_ = row;
    scroll_to_current_row();
}

std::vector<Turn*> Boards::live_turns(const Round& round, int row) const {
    std::vector<Turn*> live;
    for (int board = 0; board < rules_.boards; ++board) {
        if (const Clues& clues = round.boards()[board].clues; !clues.solved() || row < clues.size()) {
            live.push_back(&turn(board, row));
        }
    }
    return live;
}

void Boards::scroll_to_current_row() {
    if (grid_.columns == 0) {
        return;
    }
    const int step = FromDIP(kScrollStep);
    const int top = FromDIP(corner_of(0, current_row_).y);
    const int furthest = top / step;
    const int least = (top + FromDIP(grid_.pitch) - GetClientSize().y) / step + 1;
    Scroll(wxDefaultCoord,
           grid_.height <= ToDIP(GetSize().y)
               ? 0
               : std::max(0, std::clamp(GetViewStart().y, std::min(least, furthest), furthest)));
}

}  // namespace inkling::gui
