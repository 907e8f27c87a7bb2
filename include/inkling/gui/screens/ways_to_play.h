#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "inkling/app/play/session.h"
#include "inkling/gui/board/tile_art.h"
#include "inkling/gui/screens/screen_host.h"

namespace inkling::gui {

// The three small tiles on a card.
using Emblem = std::array<Face, 3>;

// A card of the Games page, and the other ways in which a player gets to it.
struct WayToPlay {
    std::string title;
    std::string summary;
    Emblem emblem;
    // Opens the page of its choices.
    void (*ask_and_open)(ScreenHost& host);
    std::string shortcut;
    // The rest is for a way with a screen of its own. The first way's opens without any option.
    DealtGame (*deal_at_launch)(AppContext& context, const DesktopOptions& options) = nullptr;
    std::string option;
    std::string option_help;
};

// The Games page, the shortcuts and the command line are made from this table.
std::vector<WayToPlay> ways_to_play();

// For the word games that any screen leads to: a puzzle, a challenge, a list or a past game.
DealtGame word_game(const app::Session& session);
// One of the puzzles in use; today's unless it has a number.
void open_puzzle(ScreenHost& host, std::optional<int> number);

}  // namespace inkling::gui
