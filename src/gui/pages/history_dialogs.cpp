#include "inkling/gui/pages/history_dialogs.h"

#include <wx/filedlg.h>
#include <wx/stdpaths.h>
#include <wx/utils.h>

#include <array>

#include "inkling/app/history/transfer.h"
#include "inkling/app/wording/messages.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/pages/word_choices.h"
#include "inkling/gui/platform/wx_text.h"

namespace inkling::gui {

std::string ask_and_export(wxWindow* parent, app::History& history, Date today) {
    wxFileDialog dialog(parent, wx(tr("Export history")), "", wx("inkling-" + app::iso_date(today) + ".json"),
                        wx(tr("All files") + "|*"), wxFD_SAVE | wxFD_OVERWRITE_PROMPT);
    if (dialog.ShowModal() != wxID_OK) {
        return "";
    }
    const wxBusyCursor busy;
    const int games = app::export_history(history, path_of(dialog.GetPath()));
    return tr_n(games, "Exported {count} game", "Exported {count} games", app::grouped(games));
}

void ask_and_open_history(wxWindow* parent) {
    if (const auto folder = ask_for_folder(parent, tr("Choose a folder for another history"))) {
        const std::wstring program = wxStandardPaths::Get().GetExecutablePath().ToStdWstring();
        const std::wstring data = wx_path(*folder).ToStdWstring();
        const std::array<const wchar_t*, 4> arguments{program.c_str(), L"--data-dir", data.c_str(), nullptr};
        wxExecute(arguments.data());
    }
}

}  // namespace inkling::gui
