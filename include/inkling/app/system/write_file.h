#pragma once

#include <filesystem>
#include <string_view>

namespace inkling::app {

// True for /dev/stdout, and for any other name of the same file.
bool is_standard_output(const std::filesystem::path& file);

// Replaces a file all at once, so that a fault leaves the old one. A pipe, a device or /dev/stdout is
// simply written to. Throws an Error that names the file.
void write_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace inkling::app
