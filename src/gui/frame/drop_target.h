#pragma once

#include <wx/window.h>

#include <filesystem>
#include <functional>
#include <string>

namespace inkling::gui {

// One of the two is called for each drop on the window, after the drag has ended.
void accept_drops(wxWindow& window, std::function<void(const std::filesystem::path&)> take_file,
                  std::function<void(const std::string&)> take_text);

}  // namespace inkling::gui
