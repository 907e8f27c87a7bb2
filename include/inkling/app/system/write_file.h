#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

#include "inkling/app/system/file_system.h"

namespace inkling::app {

// Replaces a file all at once, so that a fault leaves the old one. A pipe, a device or /dev/stdout is
// simply written to. Throws an Error that names the file.
void write_file(const std::filesystem::path& file, std::string_view bytes);

// A file that is written bit by bit. It is opened at once, so that a bad path shows before the work is done,
// but keeps what it held until the first `write`.
class GrowingFile {
public:
    // Throws an Error that names the file if it cannot be opened.
    explicit GrowingFile(std::filesystem::path file);

    // A failure waits for `check`, so that a full disk cuts no game or answer short.
    void write(std::string_view bytes);
    // Throws an Error that names the file if anything was not written.
    void check() const;

private:
    std::filesystem::path file_;
    FileStream stream_{nullptr, &std::fclose};
    bool holds_old_text_ = false;
    std::error_code fault_;  // the first
};

}  // namespace inkling::app
