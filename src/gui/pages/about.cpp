#include "inkling/gui/pages/about.h"

#include <wx/aboutdlg.h>

#include "inkling/app/options/options.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/platform/wx_text.h"

namespace inkling::gui {

void show_about(wxWindow* parent, const std::filesystem::path& root) {
    wxAboutDialogInfo about;
    about.SetName("Inkling");
    about.SetVersion(wx(app::version()));
    about.SetDescription(
        wx(tr("An offline word game with a coach.\n\n"
              "English words come from SCOWL, which includes the\n"
              "UK Advanced Cryptics Dictionary © J Ross Beresford 1993-1999.\n"
              "Definitions come from WordNet © Princeton University.")));
    about.SetLicence(
        wx(tr("Inkling is free software under the GNU General Public License, version 3 or later.\n\n"
              "The notices for its word data are in\n{folder}",
              printable_path(root / "resources" / "licences"))));
    wxAboutBox(about, parent);
}

}  // namespace inkling::gui
