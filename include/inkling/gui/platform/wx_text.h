#pragma once

#include <wx/control.h>
#include <wx/string.h>

#include <filesystem>
#include <string>

#include "inkling/core/base/text.h"

// The C locale stays "C", so every string crosses into and out of wxWidgets as UTF-8, here.
namespace inkling::gui {

inline wxString wx(const std::string& text) {
    return wxString::FromUTF8(text);
}

inline std::string utf8(const wxString& text) {
    return text.utf8_string();
}

inline std::filesystem::path path_of(const wxString& text) {
    return path_from(utf8(text));
}

inline wxString wx_path(const std::filesystem::path& path) {
    return wx(path_text(path));
}

}  // namespace inkling::gui
