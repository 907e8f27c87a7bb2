#pragma once

#include <wx/dataview.h>
#include <wx/dialog.h>

#include <optional>
#include <vector>

#include "inkling/app/history/history.h"
#include "inkling/gui/cards/statistics_view.h"

namespace inkling::gui {

// One scope's statistics, puzzles and practice apart, above every past game.
class StatisticsDialog : public wxDialog {
public:
    StatisticsDialog(wxWindow* parent, const Theme& theme, app::History& history,
                     const app::StatisticsScope& scope, Date today);

    // The past game that the player opens.
    std::optional<app::GameRecord> choose();

private:
    wxSizer* make_chart(const Theme& theme, const app::StatisticsScope& scope, app::GameKind kind);
    wxSizer* make_buttons();
    void add_older_games();
    void open_selected();

    app::History* history_;
    Date today_;
    wxDataViewListCtrl* list_ = nullptr;
    wxButton* older_ = nullptr;
    int rows_read_ = 0;
    std::vector<app::GameRecord> games_;
    std::optional<app::GameRecord> chosen_;
};

}  // namespace inkling::gui
