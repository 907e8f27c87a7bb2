#include "inkling/cli/output_file.h"

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "inkling/core/error.h"
#include "inkling/core/translate.h"

namespace inkling::cli {
namespace {

bool is_history(const std::filesystem::path& path, const std::filesystem::path& data_dir) {
    std::error_code ignored;
    const auto target = std::filesystem::weakly_canonical(std::filesystem::absolute(path), ignored);
    // The name's prefix covers SQLite's journals as well.
    return std::filesystem::equivalent(path, data_dir / "history.sqlite3", ignored) ||
           (target.filename().string().starts_with("history.sqlite3") &&
            std::filesystem::equivalent(target.parent_path(), data_dir, ignored));
}

}  // namespace

OutputFile::OutputFile(std::filesystem::path path, const std::filesystem::path& data_dir)
    : path_(std::move(path)) {
    if (is_history(path_, data_dir)) {
        throw Error(tr("{}: this is the history, so choose another file", path_.string()));
    }
    stream_.reset(std::fopen(path_.c_str(), "a"));
    fault_ = stream_ ? 0 : errno;
    check();
}

void OutputFile::write(const std::string& text) {
    // A pipe or a device has nothing to empty, and says so with EINVAL.
    const bool ready =
        std::exchange(emptied_, true) || ftruncate(fileno(stream_.get()), 0) == 0 || errno == EINVAL;
    if (fault_ == 0 &&
        (!ready || std::fputs(text.c_str(), stream_.get()) == EOF || std::fflush(stream_.get()) != 0)) {
        fault_ = errno;
    }
}

void OutputFile::check() const {
    if (fault_ != 0) {
        throw Error(tr("{}: cannot be written: {}", path_.string(), std::strerror(fault_)));
    }
}

}  // namespace inkling::cli
