#include "inkling/app/system/paths.h"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace inkling::app {

namespace fs = std::filesystem;

fs::path executable_path() {
    std::error_code ignored;
    return fs::read_symlink("/proc/self/exe", ignored);
}

fs::path resource_root() {
    std::error_code ignored;
    fs::path beside = executable_path().parent_path();
    fs::path installed = (beside / INKLING_DATA_FROM_BIN).lexically_normal();
    if (fs::exists(beside / "resources" / "languages", ignored) || !fs::exists(installed, ignored)) {
        return beside;
    }
    return installed;
}

fs::path default_data_dir() {
    // The XDG rules call a relative path invalid.
    if (const char* data_home = std::getenv("XDG_DATA_HOME"); data_home != nullptr && *data_home == '/') {
        return fs::path(data_home) / "inkling";
    }
    const char* home = std::getenv("HOME");
    if (home == nullptr || *home == '\0') {
        const passwd* user = getpwuid(getuid());
        home = user != nullptr ? user->pw_dir : ".";
    }
    return fs::path(home) / ".local" / "share" / "inkling";
}

}  // namespace inkling::app
