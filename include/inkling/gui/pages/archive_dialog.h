#pragma once

#include <wx/dialog.h>

#include <chrono>
#include <optional>
#include <vector>

#include "inkling/app/history/history.h"
#include "inkling/gui/widgets/button.h"
#include "inkling/gui/widgets/label.h"

namespace inkling::gui {

class DayButton;

// A calendar of the daily puzzles that shows the won, lost and unfinished ones.
class ArchiveDialog : public wxDialog {
public:
    ArchiveDialog(wxWindow* parent, const Theme& theme, app::History& history, app::StatisticsScope scope,
                  int todays_number, int start_at);

    // The puzzle that the player picks.
    std::optional<int> choose();

private:
    void add_page_button(wxWindow* page, const std::string& text, const std::string& name, int months,
                         double x);
    void turn_to(std::chrono::year_month month);
    void go_to(int number);
    void on_key(wxKeyEvent& event);
    void paint(Canvas& canvas) const;
    void paint_legend(Canvas& canvas) const;

    const Theme* theme_;
    app::History* history_;
    app::StatisticsScope scope_;
    int today_;
    std::chrono::year_month month_{};
    Label* title_;
    Label* summary_;
    Button* close_;
    std::vector<DayButton*> days_;
    std::optional<int> chosen_;
};

}  // namespace inkling::gui
