#pragma once

#include <filesystem>

namespace inkling::app {

std::filesystem::path executable_path();

// The folder that holds words.txt, kb.txt and resources/: the executable's own in a build tree,
// and share/inkling of whatever prefix it is installed under.
std::filesystem::path resource_root();

// $XDG_DATA_HOME/inkling, or ~/.local/share/inkling.
std::filesystem::path default_data_dir();

}  // namespace inkling::app
