#include "inkling/core/elsewhere/carried_statistics.h"

#include <algorithm>
#include <numeric>

#include "inkling/core/base/translate.h"

namespace inkling {

std::optional<std::string> CarriedStatistics::fault() const {
    const auto absurd = [](int count) { return count < 0 || count > kMostCarriedGames; };
    if (std::ranges::any_of(std::array{played, won, current_streak, max_streak}, absurd) ||
        std::ranges::any_of(distribution, absurd)) {
        return tr("Each figure must be a whole number from 0 to {most}.", kMostCarriedGames);
    }
    if (won > played) {
        return tr("There are more wins ({won}) than games played ({played}).", won, played);
    }
    if (played == 0) {
        return tr("No game has been played, so there is nothing to bring.");
    }
    if (const int sum = std::accumulate(distribution.begin(), distribution.end(), 0); sum != won) {
        return tr("The wins in the guess distribution add up to {sum}, but the games won are {won}.", sum,
                  won);
    }
    if (current_streak > max_streak) {
        return tr("The current streak ({current}) is longer than the max streak ({max}).", current_streak,
                  max_streak);
    }
    if (max_streak > won) {
        return tr("The max streak ({max}) is more than the games won ({won}).", max_streak, won);
    }
    return std::nullopt;
}

}  // namespace inkling
