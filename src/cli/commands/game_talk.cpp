#include "cli/commands/game_talk.h"

#include <fmt/format.h>

#include <algorithm>

#include "inkling/cli/text/pictures.h"
#include "inkling/core/base/ascii.h"
#include "inkling/core/base/translate.h"

namespace inkling::cli {
namespace {

std::string help_line(std::string_view command, const std::string& meaning) {
    return fmt::format("{:<9} {}", command, meaning);
}

bool is_choice(std::string answer, std::string_view word) {
    answer.erase(0, answer.starts_with('/') ? 1 : 0);
    std::ranges::transform(answer, answer.begin(), ascii_lower);
    return answer == word || answer == word.substr(0, 1);
}

}  // namespace

Lines word_game_help(const Stage& stage, Style style) {
    Lines lines = stage.in_place() ? tile_legend(style) : Lines();
    lines.insert(lines.end(), {help_line("/hint", tr("How many words fit; again for a good guess")),
                               help_line("/letter", tr("One letter of the word")),
                               help_line("/meaning", tr("What the word means")),
                               help_line("/known", tr("What your guesses have shown so far")),
                               help_line("/giveup", tr("End the game, and see the word")),
                               help_line("/quit", tr("Leave, and keep the game for later"))});
    return lines;
}

Lines hangman_help(int miss_limit) {
    return {tr("Type one letter and press Enter. The keeper wins at miss {number}.", miss_limit),
            help_line("/quit", tr("Leave the game"))};
}

Sequel ask_for_sequel(Stage& stage, bool can_review) {
    if (!stage.in_place()) {
        return Sequel::leave;
    }
    stage.say("");
    // TRANSLATORS: r and a are what the player types, in every language.
    const std::string prompt = can_review ? tr("Type r for a review, a for another game, or Enter to leave: ")
                                          // TRANSLATORS: a is what the player types, in every language.
                                          : tr("Type a for another game, or Enter to leave: ");
    while (const auto answer = stage.ask(prompt)) {
        if (answer->empty() || is_choice(*answer, "quit")) {
            break;
        }
        if (can_review && is_choice(*answer, "review")) {
            return Sequel::review;
        }
        if (is_choice(*answer, "again") || is_choice(*answer, "another")) {
            return Sequel::another_game;
        }
    }
    return Sequel::leave;
}

}  // namespace inkling::cli
