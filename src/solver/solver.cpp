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

WordId opener_id(const Position& position, const Lexicon& lexicon, const Word& opener) {
    require_allowed(position, opener);
    const WordId id = lexicon.find(opener);
    if (id == lexicon.size()) {
        throw Error(tr("{} is not in the word list", printable(opener.text())));
    }
    return id;
}

}  // namespace

Hint hint(const Position& position, const Limits& limits, const std::function<void(const Hint&)>& on_better) {
    Budget budget(limits);
    const Lexicon lexicon = lexicon_of(position);
    Hint answer;
    for (WordId secret = 0; secret < lexicon.secrets(); ++secret) {
        answer.words.push_back(lexicon.word(secret));
    }
    Cost least = kUnbounded;
    const auto adopt = [&](const Verdict& verdict) {
        least = verdict.cost;
        answer.best = verdict.guess;
        answer.expected = static_cast<double>(guesses_in(verdict.cost)) / lexicon.secrets();
        answer.proved = verdict.proved;
        if (on_better) {
            on_better(answer);
        }
    };
    if (const auto opening = look_up(built_in_book(), position, lexicon)) {
        adopt(*opening);
        if (answer.proved) {
            return answer;
        }
    }
    Planner planner(lexicon, {position.difficulty, turns_left(position)}, budget,
                    [&](const Strategy& strategy, double /*done*/) {
                        if (strategy.cost < least) {
                            adopt({lexicon.word(strategy.guess), strategy.cost});
                        }
                    });
    if (planner.run()) {
        adopt({lexicon.word(planner.best().guess), planner.best().cost, true});
    }
    return answer;
}

Solution solve(const Position& position, const std::optional<Word>& opener, const Limits& limits,
               const std::function<void(const Progress&)>& on_progress) {
    Budget budget(limits);
    const Lexicon lexicon = lexicon_of(position);
    Task task{position.difficulty, turns_left(position), Goal::every_win};
    if (opener) {
        task.opener = opener_id(position, lexicon, *opener);
    }
    Progress told;
    Planner planner(lexicon, task, budget, [&](const Strategy& strategy, double done) {
        const std::int64_t total = guesses_in(strategy.cost);
        if (on_progress && (total != told.total || done >= told.done + kProgressStep)) {
            told = {done, lexicon.word(strategy.guess), total};
            on_progress(told);
        }
    });
    Solution solution{.words = static_cast<int>(lexicon.secrets()), .proved = planner.run()};
    const Strategy& best = planner.best();
    solution.best = lexicon.word(best.guess);
    solution.solvable = losses_in(best.cost) == 0;
    if (solution.solvable) {
        solution.total = best.cost;
        for (WordId secret = 0; secret < lexicon.secrets(); ++secret) {
            solution.tree.push_back(line_of_play(lexicon, best, secret));
            solution.worst = std::max(solution.worst, static_cast<int>(solution.tree.back().size()));
        }
    }
    return solution;
}

}  // namespace inkling::solver
