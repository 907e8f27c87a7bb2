#pragma once

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>

// Each changes what this process finds around it, for as long as it lives.
namespace inkling::app {

class Variable {
public:
    // A null value removes it.
    Variable(const char* name, const char* value) : name_(name) {
        if (const char* old = std::getenv(name)) {
            old_ = old;
        }
        set(value);
    }
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;
    ~Variable() { set(old_ ? old_->c_str() : nullptr); }

private:
    void set(const char* value) const { value != nullptr ? setenv(name_, value, 1) : unsetenv(name_); }

    const char* name_;
    std::optional<std::string> old_;
};

// No file can take another byte.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &old_);
        const rlimit full{0, old_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &old_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit old_{};
};

// A folder and its files can be read but not written. Root, whom permissions do not bind, becomes nobody.
class ReadOnly {
public:
    explicit ReadOnly(std::filesystem::path folder) : folder_(std::move(folder)) {
        permit(0444, 0555);
        if (root_ && seteuid(65534) != 0) {
            throw std::runtime_error("cannot stop being root");
        }
    }
    ReadOnly(const ReadOnly&) = delete;
    ReadOnly& operator=(const ReadOnly&) = delete;
    ~ReadOnly() {
        if (!root_ || seteuid(0) == 0) {
            permit(0644, 0755);
        }
    }

private:
    void permit(int for_files, int for_folder) const {
        for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
            std::filesystem::permissions(entry, static_cast<std::filesystem::perms>(for_files));
        }
        std::filesystem::permissions(folder_, static_cast<std::filesystem::perms>(for_folder));
    }

    std::filesystem::path folder_;
    bool root_ = geteuid() == 0;
};

}  // namespace inkling::app
