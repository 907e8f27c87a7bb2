#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>

#include "inkling/app/history/settings.h"
#include "inkling/app/play/dealer.h"
#include "inkling/core/words/layout.h"
#include "inkling/gui/frame/desktop_options.h"

namespace inkling::gui {

// Everything below the window. It opens before the toolkit does, so a bad file is reported without a display.
struct AppContext {
    explicit AppContext(const DesktopOptions& options);

    // The game that the options ask for.
    std::variant<app::Session, app::HangmanSession> first_game(const DesktopOptions& options);
    // `layout` for that language, or the language's own if it does not suit. Throws Error for a bad kb.txt.
    [[nodiscard]] Layout layout_for(const Language& language) const;
    // A value of `layout`, read. Throws Error if it does not suit the language.
    [[nodiscard]] Layout read_layout(const std::string& choice, const Language& language) const;

    std::filesystem::path root;
    app::Clock clock;
    app::History history;
    app::Settings settings;
    app::Dealer dealer;
    // Empty for the language's own, else a built-in layout's file name or an absolute path.
    std::string layout;
    // What "Play again" deals in Hangman.
    app::GameRequest hangman_words;
    app::HangmanRequest hangman_players;
    bool print_answers;
};

}  // namespace inkling::gui
