#include "inkling/cli/text/statistics_text.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "inkling/core/base/translate.h"

namespace inkling::cli {
namespace {

constexpr long long kLongestBar = 30;

std::string bar(int wins, int most, Style style, bool stands_out) {
    if (wins == 0) {
        return {};
    }
    const auto width = static_cast<size_t>(std::max(1LL, wins * kLongestBar / most));
    if (style == Style::plain) {
        return std::string(width, '#') + " ";
    }
    return fmt::format("\x1b[{}m{:█<{}}\x1b[0m ", stands_out ? 92 : 90, "", width);
}

}  // namespace

Lines statistics_text(const app::Statistics& statistics, Style style, int latest_win) {
    const char* gap = style == Style::sentences ? ". " : "   ";
    const Lines figures = {tr("Played {count}", statistics.played),
                           tr("Win rate {percent}%", statistics.win_percent()),
                           tr("Current streak {days}", statistics.current_streak),
                           tr("Max streak {days}", statistics.max_streak)};
    Lines lines = {fmt::to_string(fmt::join(figures, gap))};
    if (statistics.carried > 0) {
        lines.push_back(tr_n(statistics.carried, "With {count} game brought from another Wordle.",
                             "With {count} games brought from another Wordle.", statistics.carried));
    }
    const auto& wins = statistics.distribution;
    for (int guesses = 1; guesses <= std::ssize(wins); ++guesses) {
        const int won = wins[guesses - 1];
        if (style != Style::sentences) {
            const int most = *std::max_element(wins.begin(), wins.end());
            lines.push_back(
                fmt::format("{:>2} | {}{}", guesses, bar(won, most, style, guesses == latest_win), won));
        } else if (won > 0) {
            lines.push_back(tr_n(guesses, "Wins in {count} guess: {wins}.",
                                 "Wins in {count} guesses: {wins}.", guesses, won));
        }
    }
    return lines;
}

}  // namespace inkling::cli
