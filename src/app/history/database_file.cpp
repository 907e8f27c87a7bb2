#include "inkling/app/history/database_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <thread>

#include "app/history/schema.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {

namespace fs = std::filesystem;

namespace {

// The database comes last, so that an interrupted renaming leaves no log to be taken for a new file's.
constexpr std::array kDatabaseSuffixes = {"-wal", "-shm", "-journal", ""};
constexpr std::uintmax_t kSmallestPage = 512;

// Lets one program at a time open, create or rename the file. SQLite's own locks do not cover renaming.
void wait_for(const FolderLock& lock, std::chrono::milliseconds timeout) {
    constexpr std::chrono::milliseconds kPause{1};
    while (!lock.try_lock()) {
        if ((timeout -= kPause).count() < 0) {
            throw sql::Fault(sql::Fault::Reason::locked, tr("its folder is locked"));
        }
        std::this_thread::sleep_for(kPause);
    }
}

void check_file_system(const std::error_code& error) {
    if (error) {
        throw sql::Fault(sql::Fault::Reason::other, error.message());
    }
}

void check_access(const fs::path& path, FileAccess wanted) {
    check_file_system(access_error(path, wanted));
}

bool name_taken(const std::string& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path_from(path), ignored));
}

// SQLite follows links, and keeps its log beside their target.
std::string real_name(const fs::path& file) {
    std::error_code error;
    const fs::path target = fs::canonical(file, error);
    return path_text(error ? file : target);
}

std::string name_for_damaged(const std::string& file) {
    for (int attempt = 1;; ++attempt) {
        std::string name = fmt::format("{}.damaged-{}", file, attempt);
        if (std::none_of(kDatabaseSuffixes.begin(), kDatabaseSuffixes.end(),
                         [&](const char* suffix) { return name_taken(name + suffix); })) {
            return name;
        }
    }
}

}  // namespace

sql::Database open_untouched(const fs::path& file) {
    using enum sql::Database::Mode;
    return {file, name_taken(real_name(file) + "-wal") ? read_with_log : read_file_alone};
}

DatabaseFile::DatabaseFile(const fs::path& data_dir) {
    std::error_code ignored;
    path_ = fs::absolute(data_dir / "history.sqlite3", ignored);
}

DatabaseFile::~DatabaseFile() {
    // The log that now has our log's name is another file's.
    if (replaced()) {
        abandon();
    }
}

bool DatabaseFile::owns(const fs::path& file) const {
    std::error_code ignored;
    const fs::path target = fs::weakly_canonical(fs::absolute(file, ignored), ignored);
    return std::any_of(kDatabaseSuffixes.begin(), kDatabaseSuffixes.end(), [&](const char* suffix) {
        const fs::path own = path_from(real_name(path_) + suffix);
        return target == own || fs::equivalent(file, own, ignored);
    });
}

// Opening for writing can replay a journal, so a file that is not ours has to be recognised before that.
void DatabaseFile::look_without_touching() const {
    std::error_code error;
    if (!fs::is_regular_file(path_, error)) {
        throw sql::Fault(sql::Fault::Reason::other, tr("it is not a file"));
    }
    check_access(path_, FileAccess::read);
    // SQLite would take a file of one byte for an empty one.
    if (const auto size = fs::file_size(path_, error); size > 0 && size < kSmallestPage) {
        throw sql::Fault(sql::Fault::Reason::not_a_database, tr("file is not a database"));
    }
    try {
        sql::Database file(path_, sql::Database::Mode::read_file_alone);
        schema_version(file);
    } catch (const sql::Fault& fault) {
        // A sound file can look damaged without its log.
        if (fault.reason() == sql::Fault::Reason::not_ours ||
            fault.reason() == sql::Fault::Reason::not_a_database) {
            throw;
        }
    }
}

sql::Database DatabaseFile::connect(std::chrono::milliseconds timeout) {
    opened_ = file_identity(path_);
    if (opened_) {
        look_without_touching();
        // SQLite would leave read-only log files, which stop saving even once the file is writable again.
        check_access(path_, FileAccess::write);
    }
    check_access(path_from(real_name(path_)).parent_path(), FileAccess::write);
    sql::Database database(path_, sql::Database::Mode::read_write);
    opened_ = file_identity(path_);
    database.wait_for_locks(timeout);
    const int version = schema_version(database);
    if (version == 0) {
        // An empty file has nothing to lose to a power cut, and the first start need not wait for the disk.
        database.script("PRAGMA synchronous = OFF");
    }
    if (version < latest_schema()) {
        migrate(database);
    }
    // With a write-ahead log, a change is safe from a crash without waiting for the disk, and from a power
    // cut after one wait. The limit gives back the room that a large import took.
    database.script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 4194304");
    database.tidy_on_close(true);
    return database;
}

sql::Database& DatabaseFile::open(std::chrono::milliseconds timeout) {
    if (!database_ || replaced()) {
        abandon();
        std::error_code error;
        fs::create_directories(path_.parent_path(), error);
        check_file_system(error);
        const FolderLock lock(path_.parent_path());
        wait_for(lock, timeout);
        database_ = connect(timeout);
    }
    database_->wait_for_locks(timeout);
    return *database_;
}

std::optional<sql::Database> DatabaseFile::copy() {
    std::error_code error;
    if (!fs::exists(path_, error) && fs::is_directory(path_.parent_path(), error)) {
        check_access(path_.parent_path(), FileAccess::enter);
        return std::nullopt;
    }
    check_file_system(error);
    sql::Database memory;
    if (database_) {
        memory.copy_from(*database_);
    } else {
        look_without_touching();
        sql::Database file = open_untouched(path_);
        memory.copy_from(file);
    }
    return memory;
}

void DatabaseFile::abandon() {
    if (database_) {
        database_->tidy_on_close(false);
        database_.reset();
    }
}

std::optional<fs::path> DatabaseFile::set_aside(std::chrono::milliseconds timeout) {
    abandon();
    const FolderLock lock(path_.parent_path());
    wait_for(lock, timeout);
    if (replaced()) {
        return std::nullopt;
    }
    const std::string from = real_name(path_);
    const std::string to = name_for_damaged(from);
    for (const char* suffix : kDatabaseSuffixes) {
        std::error_code error;
        if (name_taken(from + suffix)) {
            fs::rename(path_from(from + suffix), path_from(to + suffix), error);
        }
        if (error) {
            throw sql::Fault(sql::Fault::Reason::other,
                             tr("it is damaged, and cannot be renamed: {cause}", error.message()));
        }
    }
    return path_from(to);
}

}  // namespace inkling::app
