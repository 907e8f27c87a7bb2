#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "inkling/app/play/requests.h"

namespace inkling::gui {

struct DesktopOptions {
    app::GameRequest game;
    std::optional<app::HangmanRequest> hangman;
    std::optional<std::uint64_t> seed;
    std::filesystem::path keyboard;
    std::filesystem::path data_dir;
    std::optional<std::string> text_to_print;  // for --help and --version, in place of a game
};

// Throws UsageError.
DesktopOptions read_desktop_options(int argc, const char* const* argv);

}  // namespace inkling::gui
