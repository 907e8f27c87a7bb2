#pragma once

#include <string>
#include <vector>

#include "inkling/app/play/session.h"
#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

// A kind of screen, and how a player gets to it.
struct WayToPlay {
    std::string menu_text;
    std::string shortcut;
    std::string option;  // empty for the one that opens without any
    std::string option_help;
    DealtGame (*deal_at_launch)(AppContext& context, const DesktopOptions& options);
    // Asks for the game's choices, and opens it unless the player cancels.
    void (*ask_and_open)(ScreenHost& host);
};

// The menu and the command line are made from this table.
std::vector<WayToPlay> ways_to_play();

// For the word games that any screen leads to: a puzzle, a challenge, a list or a past game.
DealtGame word_game(const app::Session& session);

}  // namespace inkling::gui
