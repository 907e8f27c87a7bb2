#include "core/elsewhere/statistics_screen.h"

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include "inkling/core/base/ascii.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling {
namespace {

constexpr size_t kLongestScreen = 8192;

using ScreenWords = std::vector<std::string>;

// In small letters, and with "1,024" as "1024".
ScreenWords screen_words(std::string_view text) {
    ScreenWords words(1);
    for (const char byte : text) {
        if (is_ascii_letter(byte) || is_ascii_digit(byte)) {
            words.back() += ascii_lower(byte);
        } else if (byte != ',' && byte != '.' && !words.back().empty()) {
            words.emplace_back();
        }
    }
    return words;
}

// A figure stands over its label on the screen, and after it when somebody types it.
std::optional<int> figure_beside(const ScreenWords& words, const ScreenWords& label, bool figure_first) {
    const auto first = std::search(words.begin(), words.end(), label.begin(), label.end());
    if (first == words.end() ||
        (figure_first ? first == words.begin() : first + std::ssize(label) == words.end())) {
        return std::nullopt;
    }
    return decimal<int>(first[figure_first ? -1 : std::ssize(label)]);
}

// With or without the number of guesses before each.
bool read_screen_distribution(const ScreenWords& words, CarriedStatistics& figures) {
    std::vector<int> numbers;
    for (auto word = std::ranges::find(words, "distribution"); word != words.end(); ++word) {
        if (const auto number = decimal<int>(*word); number && *number <= kMostCarriedGames) {
            numbers.push_back(*number);
        } else if (!numbers.empty()) {
            break;
        }
    }
    const size_t turns = figures.distribution.size();
    const bool labelled = numbers.size() >= 2 * turns;
    if (!labelled && numbers.size() != turns) {
        return false;
    }
    for (size_t turn = 0; turn < turns; ++turn) {
        if (labelled && numbers[2 * turn] != static_cast<int>(turn) + 1) {
            return false;
        }
        figures.distribution.at(turn) = numbers[labelled ? 2 * turn + 1 : turn];
    }
    return true;
}

}  // namespace

std::optional<CarriedStatistics> read_statistics_screen(std::string_view text) {
    const ScreenWords words = screen_words(text.size() <= kLongestScreen ? text : "");
    const bool figure_first = figure_beside(words, {"played"}, true).has_value();
    const auto played = figure_beside(words, {"played"}, figure_first);
    const auto current = figure_beside(words, {"current", "streak"}, figure_first);
    auto longest = figure_beside(words, {"max", "streak"}, figure_first);
    longest = longest ? longest : figure_beside(words, {"best", "streak"}, figure_first);
    if (!played || !current || !longest) {
        return std::nullopt;
    }
    CarriedStatistics figures{.played = *played, .current_streak = *current, .max_streak = *longest};
    if (!read_screen_distribution(words, figures)) {
        throw Error(tr("The guess distribution, with the wins in 1 to 6 guesses, is missing."));
    }
    figures.won = std::accumulate(figures.distribution.begin(), figures.distribution.end(), 0);
    return figures;
}

}  // namespace inkling
