#pragma once

#include <filesystem>
#include <string_view>

namespace inkling::app {

// Replaces a file all at once, so that a fault leaves the old one. A pipe, a device or /dev/stdout is
// simply written to. Throws an Error that names the file.
void write_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace inkling::app
