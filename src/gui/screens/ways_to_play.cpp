#include "inkling/gui/screens/ways_to_play.h"

#include "gui/screens/game.h"
#include "gui/screens/hangman_screen.h"
#include "gui/screens/helper_screen.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/friends/friends_page.h"
#include "inkling/gui/pages/challenge_page.h"
#include "inkling/gui/pages/helper_page.h"
#include "inkling/gui/pages/lesson_page.h"
#include "inkling/gui/pages/word_game_page.h"
#include "inkling/gui/screens/lesson_game.h"

namespace inkling::gui {

namespace {

DealtGame deal_without_a_way(AppContext& context, const DesktopOptions& options) {
    const auto usual_game = [&] { return Game::deal_at_launch(context, options); };
    return options.game == app::GameRequest() && !options.seed ? lesson_left_or(context, usual_game)
                                                               : usual_game();
}

void ask_and_open_helper(ScreenHost& host) {
    ask_for_helper(host, [&host](const app::GameRequest& rules) {
        host.open(HelperScreen::deal_at_launch(host.context(), {.game = rules}));
    });
}

}  // namespace

std::vector<WayToPlay> ways_to_play() {
    constexpr Colour kGreen = Colour::correct;
    constexpr Colour kYellow = Colour::present;
    constexpr Colour kGrey = Colour::absent;
    return {
        {tr("Practice"),
         tr("As many words as you like, short or long"),
         {{{0, kGrey}, {0, kYellow}, {0, kGreen}}},
         ask_for_practice,
         "",
         deal_without_a_way},
        {tr("More boards"),
         tr("Two, four or eight words at once"),
         {{{'2', kGreen}, {'4', kYellow}, {'8', kGreen}}},
         ask_for_more_boards},
        {tr("Adversary"),
         tr("The word dodges for as long as it can"),
         {{{'?', kGrey}, {'?', kGrey}, {'?', kYellow}}},
         ask_for_adversary},
        {tr("Hangman"),
         tr("Guess the word, or keep it from the computer"),
         {{{'A', kGreen}, {}, {'T', kGreen}}},
         HangmanScreen::ask_and_open,
         "Ctrl+M",
         HangmanScreen::deal_at_launch,
         "--hangman",
         tr("Play Hangman")},
        {tr("Challenge"),
         tr("Set a word for a friend, or open theirs"),
         {{{'V', kYellow}, {'S', kYellow}, {'!', kYellow}}},
         ask_for_challenge},
        {tr("Lesson"),
         tr("Your own list, with clues and teams"),
         {{{'A', kGreen}, {'B', kGreen}, {'C', kGreen}}},
         show_lesson_page,
         "",
         deal_lesson_at_launch},
        {tr("Helper"),
         tr("Hints and a review for a game on another site"),
         {{{0, kGreen}, {0, kYellow}, {'?'}}},
         ask_and_open_helper,
         "Ctrl+E",
         HelperScreen::deal_at_launch,
         "--helper",
         tr("Hints and a review for a game played elsewhere")},
        {tr("Friends"),
         tr("Paste results from your chat, and compare"),
         {{{'3', kGreen}, {'4', kYellow}, {'5', kGrey}}},
         show_friends,
         "Ctrl+F"},
    };
}

}  // namespace inkling::gui
