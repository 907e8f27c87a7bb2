#include "inkling/app/system/write_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>

#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {

namespace fs = std::filesystem;

namespace {

void require_success(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category());
    }
}

class OutputDescriptor {
public:
    explicit OutputDescriptor(int number) : number_(number) { require_success(number >= 0); }
    OutputDescriptor(const OutputDescriptor&) = delete;
    OutputDescriptor& operator=(const OutputDescriptor&) = delete;
    ~OutputDescriptor() { close(number_); }

    [[nodiscard]] int number() const { return number_; }

    void write_all(std::string_view bytes) const {
        while (!bytes.empty()) {
            const ssize_t written = write(number_, bytes.data(), bytes.size());
            require_success(written >= 0 || errno == EINTR);
            bytes.remove_prefix(written > 0 ? written : 0);
        }
    }

private:
    int number_;
};

void replace_file(const fs::path& file, std::string_view bytes, const struct stat* old) {
    require_success(old == nullptr || faccessat(AT_FDCWD, file.c_str(), W_OK, AT_EACCESS) == 0);
    const fs::path draft = file.parent_path() / fmt::format(".inkling-{:08x}.tmp", std::random_device()());
    const OutputDescriptor output(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    try {
        if (old != nullptr) {
            // Some file systems have no permissions to keep.
            fchmod(output.number(), old->st_mode & ACCESSPERMS);
        }
        output.write_all(bytes);
        require_success(fsync(output.number()) == 0);
        fs::rename(draft, file);
    } catch (const std::system_error&) {
        unlink(draft.c_str());
        throw;
    }
}

}  // namespace

bool is_standard_output(const fs::path& file) {
    struct stat named {};
    struct stat output {};
    return stat(file.c_str(), &named) == 0 && fstat(STDOUT_FILENO, &output) == 0 &&
           output.st_dev == named.st_dev && output.st_ino == named.st_ino;
}

void write_file(const fs::path& file, std::string_view bytes) {
    try {
        struct stat old {};
        if (stat(file.c_str(), &old) != 0) {
            replace_file(file, bytes, nullptr);
        } else if (is_standard_output(file)) {
            OutputDescriptor(dup(STDOUT_FILENO)).write_all(bytes);
        } else if (S_ISREG(old.st_mode)) {
            replace_file(fs::canonical(file), bytes, &old);
        } else {
            OutputDescriptor(open(file.c_str(), O_WRONLY | O_CLOEXEC)).write_all(bytes);
        }
    } catch (const std::system_error& error) {
        throw Error(tr("cannot write {}: {}", printable(file.native()), error.code().message()));
    }
}

}  // namespace inkling::app
