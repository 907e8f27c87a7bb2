#include "inkling/gui/screens/ways_to_play.h"

#include "gui/screens/game.h"
#include "gui/screens/hangman_screen.h"
#include "gui/screens/helper_screen.h"
#include "inkling/core/base/translate.h"

namespace inkling::gui {

std::vector<WayToPlay> ways_to_play() {
    return {
        {tr("&New game…"), "Ctrl+G", "", "", Game::deal_at_launch, Game::ask_and_open},
        {tr("Hang&man…"), "Ctrl+M", "--hangman", tr("Play Hangman"), HangmanScreen::deal_at_launch,
         HangmanScreen::ask_and_open},
        {tr("Helper for an&y game"), "Ctrl+E", "--helper",
         tr("Hints and a review for a game played elsewhere"), HelperScreen::deal_at_launch,
         HelperScreen::open},
    };
}

}  // namespace inkling::gui
