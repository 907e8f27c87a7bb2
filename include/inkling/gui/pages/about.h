#pragma once

#include <wx/window.h>

#include <filesystem>

namespace inkling::gui {

void show_about(wxWindow* parent, const std::filesystem::path& root);

}  // namespace inkling::gui
