#include <wx/uilocale.h>

#include "inkling/gui/platform/platform.h"
#include "inkling/gui/platform/wx_text.h"

namespace inkling::gui::platform {

std::vector<std::string> system_languages() {
    std::vector<std::string> names;
    for (const wxString& name : wxUILocale::GetPreferredUILanguages()) {
        names.push_back(utf8(name));
    }
    return names;
}

}  // namespace inkling::gui::platform
