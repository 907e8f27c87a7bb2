#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>

#include "inkling/app/play/hangman_session.h"
#include "inkling/app/play/requests.h"
#include "inkling/app/play/session.h"
#include "inkling/core/base/rng.h"

namespace inkling::app {

// Chooses the next game. The word lists are read afresh for each, so an edit takes effect at once.
// Its methods throw UsageError for a request that makes no sense, and Error for a fault in a file.
class Dealer {
public:
    Dealer(std::filesystem::path root, History& history, Clock clock, std::optional<std::uint64_t> seed);

    // A numbered puzzle comes back as it was left: unfinished, or finished unless the request says to replay
    // it.
    Session deal(const GameRequest& request);
    // Goes on without an own list that can no longer be read.
    Session resume(const GameRecord& game);
    HangmanSession deal_hangman(const GameRequest& words, const HangmanRequest& request);

    // A dealer for the seed that a player has typed. It lasts until they next type one or leave it empty,
    // while the seed of the command line outlasts an empty one.
    [[nodiscard]] Dealer with_typed_seed(std::optional<std::uint64_t> seed) const;
    // The puzzles that a request for one belongs to.
    [[nodiscard]] StatisticsScope series_of(const GameRequest& request) const;

    [[nodiscard]] Date today() const { return local_date(clock_()); }
    [[nodiscard]] int todays_number() const;

private:
    using SharedLexicon = std::shared_ptr<const Lexicon>;

    [[nodiscard]] GameRecord blank_record(const GameRequest& request, const Lexicon& lexicon) const;
    [[nodiscard]] GameRecord puzzle(GameRecord game, const GameRequest& request,
                                    const Lexicon& lexicon) const;
    [[nodiscard]] std::vector<Word> random_pool(const GameRequest& request, const Lexicon& lexicon) const;
    GameRecord practice(GameRecord game, const GameRequest& request, const Lexicon& lexicon);
    Session deal_challenge(const GameRequest& request);
    Session start(GameRecord game, SharedLexicon lexicon, bool show_answer);

    std::filesystem::path root_;
    History* history_;
    Clock clock_;
    Rng rng_;
    // A seeded run keeps its own list of dealt words, so that it repeats whatever the history.
    std::optional<std::vector<Word>> seeded_dealt_;
    bool seed_was_typed_ = false;
};

}  // namespace inkling::app
