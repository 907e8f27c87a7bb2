#include "inkling/gui/pages/statistics_dialog.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <wx/button.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include "inkling/app/wording/messages.h"
#include "inkling/app/wording/titles.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/platform/platform.h"
#include "inkling/gui/platform/wx_text.h"

namespace inkling::gui {
namespace {

constexpr int kGap = 14;
constexpr int kGamesPerPage = 300;

std::string result_cell(const Round& round) {
    switch (round.outcome()) {
    case Outcome::won:
        // TRANSLATORS: The count is of guesses.
        return tr_n(round.turns_used(), "Won in {count}", "Won in {count}", round.turns_used());
    case Outcome::lost:
        return tr_in("a game's result", "Lost");
    case Outcome::playing:
        break;
    }
    return tr_in("a game's result", "Unfinished");
}

wxVector<wxVariant> past_game_row(const app::GameRecord& game) {
    const Round round = game.replay();
    std::vector<std::string> traits = app::game_traits(game);
    if (game.list_id.language != app::ListId().language) {
        traits.insert(traits.begin(), printable(game.list_id.language));
    }
    wxVector<wxVariant> row;
    for (const std::string& cell :
         {app::iso_date(app::local_date(game.played_at)),
          traits.empty() ? app::game_title(game)
                         : fmt::format("{} ({})", app::game_title(game), fmt::join(traits, ", ")),
          result_cell(round),
          round.over() ? printable(fmt::format("{}", fmt::join(game.spellings, ", "))) : std::string()}) {
        row.push_back(wx(cell));
    }
    return row;
}

wxStaticText* heading_in(wxWindow* parent, const std::string& text) {
    auto* heading = new wxStaticText(parent, wxID_ANY, literal(text));
    heading->SetFont(heading->GetFont().Bold());
    return heading;
}

}  // namespace

StatisticsDialog::StatisticsDialog(wxWindow* parent, const Theme& theme, app::History& history,
                                   const app::StatisticsScope& scope, Date today)
    : wxDialog(parent, wxID_ANY, wx(tr("Statistics")), wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      history_(&history),
      today_(today) {
    auto* charts = new wxBoxSizer(wxHORIZONTAL);
    charts->Add(make_chart(theme, scope, app::GameKind::numbered), 1, wxRIGHT, FromDIP(kGap));
    charts->Add(make_chart(theme, scope, app::GameKind::practice), 1);

    auto* all = new wxBoxSizer(wxVERTICAL);
    all->Add(charts, 0, wxEXPAND | wxALL, FromDIP(kGap));
    all->Add(heading_in(this, tr("Past games")), 0, wxLEFT, FromDIP(kGap));
    all->AddSpacer(FromDIP(6));
    list_ = new wxDataViewListCtrl(this, wxID_ANY, wxDefaultPosition, wxSize(wxDefaultCoord, FromDIP(220)));
    platform::set_name(*list_, tr("Past games"));
    for (const auto& [name, width] : {std::pair{tr_in("column", "Date"), 105},
                                      {tr_in("column", "Game"), 270},
                                      {tr_in("column", "Result"), 105},
                                      {tr_in("column", "Word"), 100}}) {
        list_->AppendTextColumn(wx(name), wxDATAVIEW_CELL_INERT, FromDIP(width));
    }
    list_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [this](wxDataViewEvent&) { open_selected(); });
    all->Add(list_, 1, wxEXPAND | wxLEFT | wxRIGHT, FromDIP(kGap));
    all->Add(make_buttons(), 0, wxEXPAND | wxALL, FromDIP(kGap));

    add_older_games();
    FindWindow(wxID_OPEN)->Enable(!games_.empty());
    if (!games_.empty()) {
        list_->SetCurrentItem(list_->RowToItem(0));
        list_->SelectRow(0);
    }
    list_->SetFocus();
    SetSizerAndFit(all);
    CentreOnParent();
}

wxSizer* StatisticsDialog::make_chart(const Theme& theme, const app::StatisticsScope& scope,
                                      app::GameKind kind) {
    auto* column = new wxBoxSizer(wxVERTICAL);
    const std::string title = kind == app::GameKind::numbered ? tr("Puzzles") : tr("Practice");
    column->Add(heading_in(this, fmt::format("{} · {}", title, app::scope_name(scope))), 0, wxBOTTOM,
                FromDIP(6));
    auto* view = new StatisticsView(this, theme);
    view->show(chart_for(*history_, scope, kind, today_));
    view->make_focusable(title);
    view->SetMinSize(FromDIP(wxSize(310, 210)));
    column->Add(view, 0, wxEXPAND);
    return column;
}

wxSizer* StatisticsDialog::make_buttons() {
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    older_ = new wxButton(this, wxID_ANY, wx(tr("Show ol&der games")));
    older_->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { add_older_games(); });
    row->Add(older_);
    row->AddStretchSpacer();
    row->Add(new wxButton(this, wxID_CANCEL, wx(tr("Close"))), 0, wxRIGHT, FromDIP(8));
    auto* open = new wxButton(this, wxID_OPEN, wx(tr("&Open game")));
    open->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { open_selected(); });
    open->SetDefault();
    row->Add(open);
    return row;
}

std::optional<app::GameRecord> StatisticsDialog::choose() {
    ShowModal();
    return chosen_;
}

void StatisticsDialog::add_older_games() {
    for (app::GameRecord& game : history_->recent_games(rows_read_, kGamesPerPage)) {
        list_->AppendItem(past_game_row(game));
        games_.push_back(std::move(game));
    }
    rows_read_ += kGamesPerPage;
    older_->Show(rows_read_ < history_->game_count());
}

void StatisticsDialog::open_selected() {
    if (const int row = list_->GetSelectedRow(); row != wxNOT_FOUND) {
        chosen_ = games_[row];
        EndModal(wxID_OK);
    }
}

}  // namespace inkling::gui
