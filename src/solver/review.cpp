#include <algorithm>
#include <cmath>

#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"
#include "solver/book.h"
#include "solver/position.h"
#include "solver/search/planner.h"

namespace inkling::solver {
namespace {

constexpr int kTopMark = 99;

// Shares one time limit among the searches of a review.
class Timetable {
public:
    explicit Timetable(Limits limits) : limits_(std::move(limits)) {}

    // The limits for a search that may take this part of the time that is left.
    [[nodiscard]] Limits part(double share) const {
        Limits limits = limits_;
        if (limits.time) {
            limits.time = (*limits.time - (std::chrono::steady_clock::now() - start_)) * share;
        }
        return limits;
    }

private:
    Limits limits_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

Verdict verdict_on(const WordIndex& word_index, const Assignment& assignment, const Limits& limits) {
    Budget budget(limits);
    Planner planner(word_index, assignment, budget);
    const bool proved = planner.run();
    return {word_index.word(planner.best().guess), planner.best().cost, proved};
}

// The game may have accepted a guess that is in no list.
Verdict verdict_on_played(const Position& position, const WordIndex& word_index, const Word& guess,
                          const Limits& limits) {
    if (const WordId id = word_index.find(guess); id < word_index.size()) {
        return verdict_on(word_index, {position.difficulty, turns_left(position), Goal::most_wins, id},
                          limits);
    }
    Position wider = position;
    wider.guesses.push_back(guess);
    return verdict_on_played(wider, word_index_of(wider), guess, limits);
}

// A word that is lost counts one guess more than it was given, and throwing one away costs at least that
// guess.
double guesses_given_up(Cost played, Cost best, int words) {
    const std::int64_t losses = losses_in(played) - losses_in(best);
    return static_cast<double>(losses + std::max<std::int64_t>(guesses_in(played) - guesses_in(best), 0)) /
           words;
}

// The share of the secrets that would have left more words, ties counted half.
int luck_of(const WordIndex& word_index, const Clue& clue) {
    std::vector<std::int64_t> sizes(word_index.patterns());
    for (WordId secret = 0; secret < word_index.secrets(); ++secret) {
        ++sizes[score(clue.guess, word_index.word(secret)).code()];
    }
    const std::int64_t left = sizes[clue.marks.code()];
    std::int64_t halves = 0;
    for (const std::int64_t size : sizes) {
        halves += size > left ? 2 * size : 0;
        halves += size == left ? size : 0;
    }
    return static_cast<int>(
        std::lround(kTopMark * static_cast<double>(halves) / (2.0 * word_index.secrets())));
}

// `share` is the part of the time left that this guess may take.
GuessReview review_guess(const Position& position, const Clue& clue, const Timetable& timetable,
                         double share) {
    const WordIndex word_index = word_index_of(position);
    const auto opening = look_up(built_in_book(), position, word_index);
    const Verdict best = opening ? *opening
                                 : verdict_on(word_index, {position.difficulty, turns_left(position)},
                                              timetable.part(share / 2));
    const Verdict played = best.guess == clue.guess
                               ? best
                               : verdict_on_played(position, word_index, clue.guess, timetable.part(share));

    GuessReview review{.clue = clue, .before = static_cast<int>(word_index.secrets())};
    for (WordId secret = 0; secret < word_index.secrets(); ++secret) {
        if (const Word word = word_index.word(secret); clue.fits(word)) {
            review.left.push_back(word);
        }
    }
    // A guess that is as good as the best is the best.
    review.best = played.cost <= best.cost ? clue.guess : best.guess;
    review.lost = played.cost <= best.cost ? 0 : guesses_given_up(played.cost, best.cost, review.before);
    review.skill = static_cast<int>(std::lround(kTopMark * std::max(1 - review.lost, 0.0)));
    review.luck = luck_of(word_index, clue);
    review.proved = is_proof(position, best.proved && played.proved);
    return review;
}

// The clues before each guess, and after the last.
std::vector<Clues> replay(Position& position, const Word& secret, std::span<const Word> guesses) {
    std::vector<Clues> stages{position.clues};
    for (const Word& guess : guesses) {
        if (position.clues.solved() || turns_left(position) < 1) {
            throw Error(tr("{guess} comes after the end of the game", printable(guess.text())));
        }
        require_allowed(position, guess);
        position.clues.add({guess, score(guess, secret)});
        stages.push_back(position.clues);
    }
    return stages;
}

}  // namespace

std::vector<GuessReview> review(const Position& start, const Word& secret, std::span<const Word> guesses,
                                const Limits& limits) {
    const Timetable timetable(limits);
    Position position = start;
    if (std::ranges::find(position.secrets, secret) == position.secrets.end()) {
        position.secrets.push_back(secret);
    }
    require_length(position, secret);
    const std::vector<Clues> stages = replay(position, secret, guesses);
    // The late guesses are quick to judge, and leave their time to the early ones.
    std::vector<GuessReview> reviews(guesses.size());
    for (size_t turn = guesses.size(); turn-- > 0;) {
        position.clues = stages[turn];
        reviews[turn] = review_guess(position, stages[turn + 1].all().back(), timetable, turn == 0 ? 1 : 0.5);
    }
    return reviews;
}

}  // namespace inkling::solver
