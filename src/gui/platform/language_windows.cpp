#include <wx/msw/wrapwin.h>

#include "inkling/core/base/text.h"
#include "inkling/gui/platform/platform.h"

namespace inkling::gui::platform {

// Not wxUILocale, which finds none before the toolkit has started.
std::vector<std::string> system_languages() {
    ULONG count = 0;
    ULONG size = 0;
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &size);
    std::wstring list(size, L'\0');
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, list.data(), &size);
    const std::string text = from_utf16(list);
    std::vector<std::string> names;
    for (std::string_view rest = text; names.size() < count;) {
        names.emplace_back(take_field(rest, '\0'));
    }
    return names;
}

}  // namespace inkling::gui::platform
