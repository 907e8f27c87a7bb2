#include "inkling/cli/terminal/output_file.h"

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "inkling/app/history/database_file.h"
#include "inkling/app/system/write_file.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/translate.h"

namespace inkling::cli {

OutputFile::OutputFile(std::filesystem::path path, const std::filesystem::path& data_dir)
    : path_(std::move(path)) {
    if (app::DatabaseFile(data_dir).owns(path_)) {
        throw Error(tr("cannot write {}: it is the history itself", path_.string()));
    }
    // Opening standard output afresh would write over what has been printed.
    emptied_ = app::is_standard_output(path_);
    stream_.reset(emptied_ ? fdopen(dup(STDOUT_FILENO), "w") : std::fopen(path_.c_str(), "a"));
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
        throw Error(tr("cannot write {}: {}", path_.string(), std::strerror(fault_)));
    }
}

}  // namespace inkling::cli
