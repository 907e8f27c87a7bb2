#pragma once

#include <chrono>
#include <filesystem>
#include <optional>

#include "inkling/app/history/sqlite.h"
#include "inkling/app/system/file_system.h"

namespace inkling::app {

// Opens, creates and sets aside history.sqlite3, in step with other programs that do the same.
// Its methods throw sql::Fault.
class DatabaseFile {
public:
    explicit DatabaseFile(const std::filesystem::path& data_dir);
    DatabaseFile(const DatabaseFile&) = delete;
    DatabaseFile& operator=(const DatabaseFile&) = delete;
    ~DatabaseFile();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    // True for the database and its journals, by whatever name.
    [[nodiscard]] bool owns(const std::filesystem::path& file) const;

    // The connection, opened afresh if there is none or the file has been replaced.
    sql::Database& open(std::chrono::milliseconds timeout);
    // True if the path no longer leads to the file that was opened last.
    [[nodiscard]] bool replaced() const { return file_identity(path_) != opened_; }
    // A copy in memory, for when the file cannot be opened for writing. Nothing if there is no file.
    std::optional<sql::Database> copy();
    // Renames the file that was opened last, and returns its new name; nothing if another program has done
    // so.
    std::optional<std::filesystem::path> set_aside(std::chrono::milliseconds timeout);

private:
    void look_without_touching() const;
    sql::Database connect(std::chrono::milliseconds timeout);
    void abandon();

    std::filesystem::path path_;
    std::optional<FileIdentity> opened_;
    std::optional<sql::Database> database_;
};

// Reads a database without changing or creating any file.
sql::Database open_untouched(const std::filesystem::path& file);

}  // namespace inkling::app
