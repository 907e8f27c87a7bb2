#include <glib.h>

#include "inkling/gui/platform/platform.h"

namespace inkling::gui::platform {

std::vector<std::string> system_languages() {
    std::vector<std::string> names;
    for (const char* const* name = g_get_language_names(); *name != nullptr; ++name) {
        names.emplace_back(*name);
    }
    return names;
}

}  // namespace inkling::gui::platform
