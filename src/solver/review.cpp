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

Shortlist judge_played(const Position& position, const WordIndex& word_index, const Word& guess,
                       const Limits& limits) {
    const WordId id = word_index.find(guess);
    if (id == word_index.size()) {
        // The game may have accepted a guess that is in no list.
        Position wider = position;
        wider.guesses.push_back(guess);
        return judge_played(wider, word_index_of(wider), guess, limits);
    }
    Budget budget(limits);
    Planner planner(word_index, {position.difficulty, turns_left(position), Goal::most_wins, id}, budget);
    const bool proved = planner.run();
    return {{{guess, planner.best().cost}}, proved};
}

// A word that is lost counts one guess more than it was given, and throwing one away costs at least that
// guess.
double guesses_given_up(Cost played, Cost best, int words) {
    const std::int64_t losses = losses_in(played) - losses_in(best);
    return static_cast<double>(losses + std::max<std::int64_t>(guesses_in(played) - guesses_in(best), 0)) /
           words;
}

// The share of the secrets that would have left more words, ties counted half.
int luck_of(std::span<const std::int64_t> sizes, std::int64_t left, int words) {
    std::int64_t halves = 0;
    for (const std::int64_t size : sizes) {
        halves += size > left ? 2 * size : 0;
        halves += size == left ? size : 0;
    }
    return static_cast<int>(std::lround(kTopMark * static_cast<double>(halves) / (2.0 * words)));
}

// A guess, and the game as it stood before it.
struct Stage {
    Stage(Position before, const Clue& played, bool unlikely)
        : position(with_guess(std::move(before), played.guess)),
          word_index(word_index_of(position)),
          clue(played),
          long_shot(unlikely) {}

    // The best of one or two words is among them, so a long list of others would only take time.
    static Position with_guess(Position position, const Word& guess) {
        if (position.clues.size() > 0 && position.secrets.size() <= 2) {
            position.guesses = {guess};
        }
        return position;
    }

    Position position;
    WordIndex word_index;
    Clue clue;
    bool long_shot;
};

// `share` is the part of the time left that this guess may take.
GuessReview review_guess(const Stage& stage, const Timetable& timetable, double share) {
    const auto& [position, word_index, clue, long_shot] = stage;
    GuessReview review{
        .clue = clue, .before = static_cast<int>(word_index.secrets()), .long_shot = long_shot};
    std::vector<std::int64_t> sizes(word_index.patterns());
    for (WordId secret = 0; secret < word_index.secrets(); ++secret) {
        const Word word = word_index.word(secret);
        const Pattern marks = score(clue.guess, word);
        ++sizes[marks.code()];
        if (marks == clue.marks) {
            review.left.push_back(word);
        }
    }
    review.luck = luck_of(sizes, std::ssize(review.left), review.before);
    const auto opening = look_up(built_in_book(), position, word_index);
    const Shortlist leading =
        opening ? *opening : find_shortlist(position, word_index, timetable.part(share * 0.6), {});
    const Verdict& best = leading.guesses.front();
    const Shortlist judged = best.guess == clue.guess
                                 ? leading
                                 : judge_played(position, word_index, clue.guess, timetable.part(share));
    const Cost played = judged.guesses.front().cost;
    // A guess that is as good as the best is the best.
    review.best = played <= best.cost ? clue.guess : best.guess;
    review.lost = played <= best.cost ? 0 : guesses_given_up(played, best.cost, review.before);
    review.skill = static_cast<int>(std::lround(kTopMark * std::max(1 - review.lost, 0.0)));
    review.proved = is_proof(position, leading.proved && judged.proved);
    return review;
}

// Adds the word to the secrets, and says whether it was new there.
bool admit(Position& position, const Word& word) {
    const bool unlisted = std::ranges::find(position.secrets, word) == position.secrets.end();
    if (unlisted) {
        position.secrets.push_back(word);
    }
    return unlisted;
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

// `stages` holds the first. `unlisted` is the secret, if it had to be added to the list.
void add_later_stages(Position position, const std::vector<Clues>& clues, const Word& unlisted,
                      std::vector<Stage>& stages) {
    if (!position.familiar_guesses) {
        // Each word once, in the same order.
        position.guesses.resize(stages.front().word_index.size());
        for (WordId id = 0; id < position.guesses.size(); ++id) {
            position.guesses[id] = stages.front().word_index.word(id);
        }
    }
    for (size_t turn = 1; turn + 1 < clues.size(); ++turn) {
        position.clues = clues[turn];
        position.secrets = position.clues.fitting(position.secrets);
        Position before = position;
        // A player cannot know which words we think likely, so one that fits may be the secret for all they
        // know.
        const Clue& clue = clues[turn + 1].all().back();
        const bool long_shot = position.familiar_guesses && position.clues.fit(clue.guess) &&
                               (admit(before, clue.guess) || clue.guess == unlisted);
        stages.emplace_back(std::move(before), clue, long_shot);
    }
}

}  // namespace

std::vector<GuessReview> review(const Position& start, const Word& secret, std::span<const Word> guesses,
                                const Limits& limits) {
    const Timetable timetable(limits);
    Position position = start;
    const bool unlisted = admit(position, secret);
    require_length(position, secret);
    const std::vector<Clues> clues = replay(position, secret, guesses);
    if (guesses.empty()) {
        return {};
    }
    Timetable late(timetable.part());
    std::vector<Stage> stages;
    stages.reserve(guesses.size());
    // One word more would cost the everyday opener its place in the book.
    const bool as_listed = position.familiar_guesses && unlisted && !start.secrets.empty();
    position.clues = {};
    stages.emplace_back(as_listed ? start : position, clues[1].all().back(), false);
    // The first guess's searches need about as long before they can stop.
    late.keep_time_to_wind_up();
    add_later_stages(std::move(position), clues, unlisted ? secret : Word(), stages);

    // The late guesses are quick to judge, and leave their time to the early ones.
    std::vector<GuessReview> reviews(guesses.size());
    for (size_t turn = guesses.size(); turn-- > 0;) {
        reviews[turn] =
            turn == 0 ? review_guess(stages[turn], timetable, 1) : review_guess(stages[turn], late, 0.6);
    }
    if (as_listed) {
        reviews.front().left.push_back(secret);
    }
    return reviews;
}

}  // namespace inkling::solver
