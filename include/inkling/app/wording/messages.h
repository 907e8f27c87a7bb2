#pragma once

#include <span>
#include <string>
#include <vector>

#include "inkling/app/play/game_record.h"
#include "inkling/core/hangman/hangman.h"
#include "inkling/core/rules/clues.h"

// The wording that both programs share.
namespace inkling::app {

// "1st" for place 0.
std::string ordinal(int place);
// "A", "A and B", "A, B and C".
std::string listed(std::span<const std::string> items);
// "2,315"
std::string grouped(long long number);
// "1 word", "2,315 words".
std::string word_count(long long count);
// "1 guess", "6 guesses".
std::string guess_count(int count);
// "Thursday 10 February", with the year unless it is today's.
std::string long_date(Date date, Date today);
// "February 2022"
std::string month_title(std::chrono::year_month month);
// "7 h 12 min", rounded up to a minute.
std::string time_span(std::chrono::milliseconds span);

std::string colour_name(Colour colour);
std::string refusal_text(const Refusal& refusal);
// For a finished game.
std::string closing_message(const Round& round);
std::string closing_message(const Hangman& game);
// "3 misses left"
std::string misses_left(const Hangman& game);

// "5 letters", "es · 6 letters · 4 boards"
std::string scope_name(const StatisticsScope& scope);
// "Puzzle 236", "Practice", ...
std::string game_title(const GameRecord& game);
// What sets the game apart: "hard mode", "4 boards", its own list, ...
std::vector<std::string> game_traits(const GameRecord& game);

}  // namespace inkling::app
