#include "inkling/gui/screens/game_texts.h"

#include <fmt/format.h>

#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/messages.h"
#include "inkling/app/words/word_files.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::gui {
namespace {

// The secrets that the board does not show: those never found, and those spelt with more than their tiles.
std::string reveal_of(const app::Session& session) {
    const app::GameRecord& game = session.record();
    std::vector<std::string> missed;
    std::vector<std::string> respelt;
    for (size_t board = 0; board < game.secrets.size(); ++board) {
        if (!session.round().boards()[board].clues.solved()) {
            missed.push_back(game.spellings[board]);
        } else if (game.spellings[board] != game.secrets[board].text()) {
            respelt.push_back(game.spellings[board]);
        }
    }
    const std::vector<std::string>& shown = missed.empty() ? respelt : missed;
    if (shown.empty()) {
        return "";
    }
    if (game.secrets.size() == 1) {
        return tr("The word was {}", shown.front());
    }
    return tr("{}: {}", missed.empty() ? tr("Spelt") : tr("Missed"), fmt::join(shown, ", "));
}

}  // namespace

std::vector<std::string> game_details(const app::Session& session, Date today, bool saving) {
    const app::GameRecord& game = session.record();
    std::vector<std::string> details;
    // Beyond that, a puzzle's date is past the years that the calendar can count.
    constexpr int kLastDatedPuzzle = 1'000'000;
    if (game.number && *game.number <= kLastDatedPuzzle) {
        details.push_back(app::long_date(puzzle_date(*game.number), today));
    } else {
        details.push_back(tr("{} letters", game.rules.length));
    }
    if (game.list_id.language != app::ListId().language) {
        details.push_back(printable(session.lexicon().language().name));
    }
    for (std::string& trait : app::game_traits(game)) {
        details.push_back(std::move(trait));
    }
    if (game.rules.adversary) {
        details.push_back(tr("the word dodges your guesses"));
    } else if (!app::countable(game) && !game.ahead_of_time()) {
        details.push_back(tr("not counted"));
    }
    if (!saving) {
        details.push_back(tr("not being saved"));
    }
    return details;
}

Note knowledge_note(const app::Session& session) {
    const Rules& rules = session.record().rules;
    std::vector<std::string> lines;
    int number = 0;
    for (const Board& board : session.round().boards()) {
        const auto known = app::what_i_know(board.clues, rules.length, session.lexicon().alphabet());
        if (rules.boards == 1) {
            lines = known;
        } else {
            lines.push_back(
                tr("Board {}. {}", ++number,
                   board.clues.solved() ? tr("Solved.") : fmt::format("{}", fmt::join(known, " "))));
        }
    }
    return {tr("What I know"), fmt::format("{}", fmt::join(lines, "\n"))};
}

bool reviewable(const Round& round) {
    return round.over() && round.rules().boards == 1 && round.turns_used() > 0;
}

StatisticsChart chart_of(app::History& history, const app::StatisticsScope& scope,
                         std::optional<app::GameKind> kind, Date today) {
    return {.statistics = app::statistics(history, scope, kind, today),
            .streaks = kind != app::GameKind::practice,
            .fewest_guesses = scope.boards};
}

Ending ending_of(const app::Session& session, app::History& history, Date today) {
    const app::GameRecord& game = session.record();
    const Round& round = session.round();
    const bool has_own_statistics =
        game.kind == app::GameKind::numbered || game.kind == app::GameKind::practice;
    Ending ending{
        .heading = app::closing_message(round),
        .reveal = reveal_of(session),
        .chart = chart_of(history, game.scope(), has_own_statistics ? std::optional(game.kind) : std::nullopt,
                          today),
        .buttons = {{command::copy_result, tr("Copy result")}, {command::play_again, tr("Play again")}}};
    ending.chart->highlight =
        round.outcome() == Outcome::won && app::countable(game) ? round.turns_used() : 0;
    if (game.rules.boards == 1) {
        ending.definition = app::define(session.lexicon().language(), game.secrets.front());
    }
    if (reviewable(round)) {
        ending.buttons.emplace_back(command::review, tr("Review"));
    }
    return ending;
}

}  // namespace inkling::gui
