#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inkling/app/play/dealer.h"

// What the end of a game says of the player's other games.
namespace inkling::app {

// The record that a finished game has just joined.
struct EndingRecord {
    struct Figure {
        std::string value;
        std::string caption;
    };
    struct Bar {
        int guesses = 0;
        int wins = 0;
        bool this_game = false;

        bool operator==(const Bar&) const = default;
    };

    std::vector<Figure> figures;
    std::vector<Bar> bars;  // none before the first win
    std::string spoken;
};

// Nothing for a game that no record counts.
std::optional<EndingRecord> ending_record(const Session& session, History& history, Date today);

// Whether the puzzle that `daily` asks for today is still to be finished. Not after any puzzle of today's.
bool todays_puzzle_waits(const GameRecord& game, const GameRequest& daily, const Dealer& dealer,
                         History& history);

}  // namespace inkling::app
