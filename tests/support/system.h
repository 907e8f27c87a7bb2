#pragma once

#include <filesystem>
#include <string>

#include "inkling/core/base/text.h"

// For a test of something that Windows, or Wine, does not have.
#ifdef _WIN32
#define SKIP_ON_WINDOWS(why) GTEST_SKIP() << (why)
#else
#define SKIP_ON_WINDOWS(why)
#endif

namespace inkling::test {

constexpr bool kOnWindows = std::filesystem::path::preferred_separator == '\\';

// The hardest name that the system allows: one that is not UTF-8, or on Windows is in no code page.
inline std::filesystem::path odd_name(const std::string& stem, const std::string& extension = "") {
    return path_from(stem + (kOnWindows ? "я語" : "?\xFF") + extension);
}

}  // namespace inkling::test
