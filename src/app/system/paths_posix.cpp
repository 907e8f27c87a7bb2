// Not wxStandardPaths or wxGetHomeDir: in the C locale they lose a folder such as /home/josé.

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

#include "inkling/app/system/paths.h"
#include "inkling/core/base/text.h"

namespace inkling::app {

namespace fs = std::filesystem;

fs::path executable_path() {
    std::error_code ignored;
    return fs::read_symlink("/proc/self/exe", ignored);
}

fs::path default_data_dir() {
    // The XDG rules call a relative path invalid.
    if (const char* data_home = std::getenv("XDG_DATA_HOME"); data_home != nullptr && *data_home == '/') {
        return path_from(data_home) / "inkling";
    }
    const char* home = std::getenv("HOME");
    if (home == nullptr || *home == '\0') {
        const passwd* user = getpwuid(getuid());
        home = user != nullptr ? user->pw_dir : ".";
    }
    return path_from(home) / ".local" / "share" / "inkling";
}

std::string_view default_data_dir_in_help() {
    return "$XDG_DATA_HOME/inkling";
}

}  // namespace inkling::app
