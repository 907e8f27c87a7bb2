#pragma once

#include <wx/window.h>

#include <filesystem>
#include <optional>
#include <string>

// The system's own dialogs. Each gives nothing if the player cancels.
namespace inkling::gui {

std::optional<std::filesystem::path> ask_for_file(wxWindow* parent, const std::string& title);
std::optional<std::filesystem::path> ask_for_folder(wxWindow* parent, const std::string& title);
std::optional<std::filesystem::path> ask_where_to_save(wxWindow* parent, const std::string& title,
                                                       const std::string& suggested_name);

}  // namespace inkling::gui
