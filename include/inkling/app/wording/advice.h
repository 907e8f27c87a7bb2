#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "inkling/app/coach/advice.h"

// The coach's hints in a player's words.
namespace inkling::app {

// "101 words fit", or with several boards "Words that fit".
std::string fit_heading(std::span<const FittingWords> boards);
// What goes under it: "Board 2: 14 words fit" for each open board of several, and a word on widening. May be
// empty.
std::vector<std::string> fit_details(std::span<const FittingWords> boards);

struct SuggestionText {
    Word word;
    std::vector<int> groups;  // for a bar chart, the largest first
    std::string outlook;      // "2.74 guesses to go"; empty while several boards are open
    std::string reason;       // "Could be the word. Splits them into 34 groups; the largest has 21."
};

std::vector<SuggestionText> describe(const Advice& advice, const CoachedGame& game);
// "Proved best among everyday words." `last` is false while the search goes on.
std::string standing_text(const Advice& advice, const CoachedGame& game, bool last);

// "CRANE (noun): ...", or that no meaning is known. It never throws.
std::string meaning_text(const Language& language, const Word& word);

}  // namespace inkling::app
