#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace inkling::app {

// What a teacher asked for. What is unset is as in the lesson that goes on, or else takes its default.
struct LessonRequest {
    std::filesystem::path file;  // empty if no lesson was asked for
    std::optional<std::string> language;
    std::string default_language = "en";
    std::string column;
    bool hangman = false;
    std::optional<int> tries;
    bool shuffle = false;
    std::optional<std::uint64_t> seed;
    std::optional<std::vector<std::string>> teams;
    bool restart = false;
};

// "Owls, Foxes", or nothing for no teams. Throws UsageError for too many, a long name, or one given twice.
std::vector<std::string> read_teams(std::string_view text);

}  // namespace inkling::app
