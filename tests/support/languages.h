#pragma once

#include <filesystem>
#include <string_view>

#include "inkling/app/words/word_files.h"
#include "inkling/core/words/language.h"

namespace inkling::test {

inline std::filesystem::path source_file(const std::filesystem::path& name) {
    return INKLING_SOURCE_DIR / name;
}

inline Language shipped_language(std::string_view code) {
    return app::load_language(source_file("resources/languages") / code);
}

// "el" or "tr".
inline Language small_language(std::string_view code) {
    return app::load_language(source_file("tests/languages") / code);
}

}  // namespace inkling::test
