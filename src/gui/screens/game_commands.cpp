#include <fmt/ranges.h>

#include "gui/screens/game.h"
#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/how_to_play.h"
#include "inkling/app/wording/result_text.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/pages/question_page.h"

// What the menus and buttons do to a word game.
namespace inkling::gui {

bool Game::offers(int command) const {
    switch (command) {
    case command::hint:
        return session_.can_hint();
    case command::close_hints:
        return hints_ != nullptr;
    case command::give_up:
        return !session_.round().over();
    case command::copy_result:
        return session_.round().over();
    case command::review:
        return session_.can_review();
    default:
        return false;
    }
}

void Game::carry_out(int command) {
    switch (command) {
    case command::hint:
        return next_hint();
    case command::close_hints:
        return close_side_panel();
    case command::give_up:
        return give_up();
    case command::copy_result:
        return copy_result();
    case command::review:
        return review_ == nullptr ? open_review() : close_side_panel();
    default:
        return;
    }
}

Note Game::how_to_play() const {
    return {tr("How to play"), fmt::to_string(fmt::join(app::how_to_play(rules()), "\n")),
            app::example_guess()};
}

Note Game::what_i_know() const {
    const auto boards = app::what_i_know(session_.round(), language().alphabet);
    std::vector<std::string> lines;
    lines.reserve(boards.size());
    for (const auto& [number, solved, facts] : boards) {
        lines.push_back(solved
                            ? tr("Board {number}. Solved.", number)
                            : tr("Board {number}. {facts}", number, fmt::to_string(fmt::join(facts, " "))));
    }
    return {tr("What I know"),
            fmt::to_string(fmt::join(boards.size() == 1 ? boards.front().facts : lines, "\n")), std::nullopt,
            app::known_letters(session_.round(), language().alphabet)};
}

void Game::give_up() {
    const auto end = [this] {
        session_.give_up();
        after_move({});
    };
    if (!session_.streak_at_stake()) {
        return end();
    }
    ask_first(host(),
              {.title = tr("Give up today's puzzle?"),
               .consequence = tr("It counts as a loss and ends your streak."),
               .yes = tr("Give up"),
               .no = tr("Keep playing")},
              end);
}

std::optional<Difficulty> Game::difficulty() const {
    return session_.can_choose_difficulty() ? std::optional(session_.next_difficulty()) : std::nullopt;
}

void Game::choose_difficulty(Difficulty difficulty) {
    if (!session_.set_difficulty(difficulty)) {
        host().tell(tr("This game keeps its rules. The change starts with the next."));
    }
    show_state();
    if (hints_ != nullptr && !session_.round().over()) {
        show_hints();
    }
}

void Game::copy_result() {
    platform::copy_text(app::result_text(session_.record(), {theme().dark, theme().high_contrast}));
    say(tr("Result copied"));
}

}  // namespace inkling::gui
