#include "inkling/solver/solver.h"

#include <algorithm>

#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"
#include "solver/book.h"
#include "solver/position.h"
#include "solver/search/planner.h"

namespace inkling::solver {
namespace {

// Progress is told when the strategy changes, and otherwise in steps of this size.
constexpr double kProgressStep = 0.001;

WordId opener_id(const Position& position, const WordIndex& word_index, const Word& opener) {
    require_allowed(position, opener);
    const WordId id = word_index.find(opener);
    if (id == word_index.size()) {
        throw Error(tr("{word} is not in the word list", printable(opener.text())));
    }
    return id;
}

WordIndex word_index_with(Position position, const Word& guess) {
    position.guesses.push_back(guess);
    return word_index_of(position);
}

Hint hint_of(const Position& position, const WordIndex& word_index, const Shortlist& found,
             size_t alternatives) {
    Hint answer{.proved = is_proof(position, found.proved)};
    for (WordId secret = 0; secret < word_index.secrets(); ++secret) {
        answer.words.push_back(word_index.word(secret));
    }
    for (const auto& [guess, cost] :
         std::span(found.guesses).first(std::min(alternatives, found.guesses.size()))) {
        Suggestion& suggestion = answer.alternatives.emplace_back(suggestion_for(guess, answer.words));
        suggestion.expected = static_cast<double>(guesses_in(cost)) / word_index.secrets();
        suggestion.losses = static_cast<int>(losses_in(cost));
    }
    answer.best = answer.alternatives.front().word;
    answer.expected = answer.alternatives.front().expected;
    return answer;
}

}  // namespace

Hint hint(const Position& position, const Limits& limits, const std::function<void(const Hint&)>& on_better,
          size_t alternatives) {
    Timetable timetable(limits);
    const WordIndex word_index = word_index_of(position);
    timetable.keep_time_to_wind_up();
    ShortlistRequest request{.places = alternatives};
    if (on_better) {
        request.on_better = [&](const Shortlist& better) {
            on_better(hint_of(position, word_index, better, alternatives));
        };
    }
    const auto opening = look_up(built_in_book(), position, word_index);
    Hint answer = hint_of(
        position, word_index,
        opening ? *opening : find_shortlist(position, word_index, timetable.part(), request), alternatives);
    if (on_better) {
        on_better(answer);
    }
    return answer;
}

std::optional<Hint> hint_from_book(const Position& position) {
    const WordIndex word_index = word_index_of(position);
    const auto opening = look_up(built_in_book(), position, word_index);
    return opening ? std::optional(hint_of(position, word_index, *opening, kMostAlternatives)) : std::nullopt;
}

Solution solve(const Position& position, const std::optional<Word>& opener, const Limits& limits,
               const std::function<void(const Progress&)>& on_progress) {
    Budget budget(limits);
    const WordIndex word_index =
        opener && position.any_guess ? word_index_with(position, *opener) : word_index_of(position);
    Assignment assignment{position.difficulty, turns_left(position), Goal::every_win};
    if (opener) {
        assignment.opener = opener_id(position, word_index, *opener);
    }
    Progress told;
    Planner planner(word_index, assignment, budget, [&](const Strategy& strategy, double done) {
        const std::int64_t total = guesses_in(strategy.cost);
        if (on_progress && (total != told.total || done >= told.done + kProgressStep)) {
            told = {done, word_index.word(strategy.guess), total};
            on_progress(told);
        }
    });
    const bool exhaustive = planner.run();
    Solution solution{.words = static_cast<int>(word_index.secrets()),
                      .proved = is_proof(position, exhaustive),
                      .work = planner.work()};
    const Strategy& best = planner.best();
    solution.best = word_index.word(best.guess);
    solution.solvable = losses_in(best.cost) == 0;
    if (solution.solvable) {
        solution.total = best.cost;
        for (WordId secret = 0; secret < word_index.secrets(); ++secret) {
            solution.tree.push_back(line_of_play(word_index, best, secret));
            solution.worst = std::max(solution.worst, static_cast<int>(solution.tree.back().size()));
        }
    }
    return solution;
}

}  // namespace inkling::solver
