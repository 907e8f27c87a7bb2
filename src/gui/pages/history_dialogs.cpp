#include "inkling/gui/pages/history_dialogs.h"

#include <wx/filedlg.h>
#include <wx/stdpaths.h>
#include <wx/utils.h>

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
    return games == 1 ? tr("Exported 1 game") : tr("Exported {} games", app::grouped(games));
}

std::string ask_and_import(wxWindow* parent, app::History& history) {
    const auto file = ask_for_file(parent, tr("Import history"));
    if (!file) {
        return "";
    }
    const wxBusyCursor busy;
    const auto [added, continued, unchanged] = app::import_history(history, *file);
    return tr("Imported: {} new, {} continued, {} already here", app::grouped(added), app::grouped(continued),
              app::grouped(unchanged));
}

void ask_and_open_history(wxWindow* parent) {
    if (const auto folder = ask_for_folder(parent, tr("Choose a folder for another history"))) {
        const std::string program = utf8(wxStandardPaths::Get().GetExecutablePath());
        const std::array<const char*, 4> arguments{program.c_str(), "--data-dir", folder->c_str(), nullptr};
        wxExecute(arguments.data());
    }
}

}  // namespace inkling::gui
