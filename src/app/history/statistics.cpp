#include "inkling/app/history/statistics.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>

#include "app/history/carried_row.h"
#include "app/history/failsafe_database.h"
#include "app/history/statistics_tally.h"
#include "inkling/core/base/text.h"

namespace inkling::app {
namespace {

void count_streaks(const Tally& tally, int today, Statistics& figures) {
    const std::vector<int>& wins = tally.won_on_their_day;
    int run = 0;
    for (size_t index = 0; index < wins.size(); ++index) {
        run = index > 0 && wins[index] - 1 == wins[index - 1] ? run + 1 : 1;
        figures.max_streak = std::max(figures.max_streak, run);
        // The run may reach past today, after a journey west.
        if (!tally.lost_today && wins[index] >= today - 1 && wins[index] - run < today) {
            figures.current_streak = run;
        }
    }
}

// The streak takes up the puzzles won here from the day of bringing, or from the next.
void continue_streak(const CarriedStatistics& carried, const Tally& tally, int today, Statistics& figures) {
    const auto won = [&](int number) { return std::ranges::binary_search(tally.won_on_their_day, number); };
    const int brought = puzzle_number(carried.brought);
    const int first = won(brought) ? brought : brought + 1;
    int next = first;
    while (won(next)) {
        ++next;
    }
    const int run = carried.current_streak + next - first;
    figures.max_streak = std::max(figures.max_streak, run);
    if (!tally.lost_today && today <= next) {
        figures.current_streak = std::max(figures.current_streak, run);
    }
}

void add_carried(const CarriedStatistics& carried, const Tally& tally, int today, Statistics& figures) {
    figures.carried = carried.played;
    figures.played += carried.played;
    figures.won += carried.won;
    std::ranges::transform(carried.distribution, figures.distribution, figures.distribution.begin(),
                           std::plus());
    figures.max_streak = std::max(figures.max_streak, carried.max_streak);
    if (carried.streak_alive) {
        continue_streak(carried, tally, today, figures);
    }
}

Statistics figures_of(const Tally& tally, const Rules& rules, int today) {
    Statistics figures{.distribution = std::vector<int>(rules.usual_turns())};
    for (const GameGroup& group : tally.groups) {
        if (group.guesses > kMaxTurns) {
            continue;
        }
        figures.played += group.games;
        if (group.won) {
            figures.won += group.games;
            figures.distribution.resize(std::max<size_t>(figures.distribution.size(), group.guesses));
            figures.distribution.at(group.guesses - 1) += group.games;
        }
    }
    count_streaks(tally, today, figures);
    return figures;
}

std::vector<Opener> openers_of(const Tally& tally, int length) {
    struct Totals {
        int games = 0;
        int wins = 0;
        double guesses = 0;
    };
    std::map<std::string_view, Totals> by_word;
    for (const GameGroup& group : tally.groups) {
        Totals& totals = by_word[group.opener];
        totals.games += group.games;
        if (group.won) {
            totals.wins += group.games;
            totals.guesses += static_cast<double>(group.games) * group.guesses;
        }
    }
    std::vector<Opener> openers;
    for (const auto& [text, totals] : by_word) {
        if (const std::u32string letters = from_utf8(text);
            totals.games > 0 && std::ssize(letters) == length) {
            openers.push_back({Word(letters), totals.games,
                               totals.wins > 0 ? std::optional(totals.guesses / totals.wins) : std::nullopt});
        }
    }
    std::ranges::stable_sort(openers, std::greater(), &Opener::games);
    return openers;
}

std::pair<Statistics, Tally> count_games(History& history, const StatisticsScope& scope,
                                         std::optional<GameKind> kind, Date day) {
    const int today = puzzle_number(day);
    const bool takes_carried = scope == StatisticsScope() && (!kind || kind == GameKind::numbered);
    Tally tally;
    std::optional<CarriedStatistics> carried;
    history.database().read([&](sql::Database& database) {
        carried = takes_carried ? carried_in(database) : std::nullopt;
        tally = read_tally(database, scope, kind.value_or(GameKind::numbered), today);
        if (!kind) {
            const Tally practice = read_tally(database, scope, GameKind::practice, today);
            tally.groups.insert(tally.groups.end(), practice.groups.begin(), practice.groups.end());
        }
    });
    Statistics figures =
        figures_of(tally, {.boards = scope.boards, .adversary = kind == GameKind::adversary}, today);
    if (carried) {
        add_carried(*carried, tally, today, figures);
    }
    return {std::move(figures), std::move(tally)};
}

// Steps from one scope to the next in the index, over however many games each has.
std::optional<StatisticsScope> scope_after(sql::Database& database, const StatisticsScope& last) {
    auto row = database.query(
        "SELECT language, list, length, boards FROM games WHERE outcome <> 'playing' "
        "AND (language, list, length, boards) >= (?, ?, ?, ?) AND +length BETWEEN ? AND ? "
        "AND +boards IN (1, 2, 4, 8) ORDER BY language, list, length, boards LIMIT 1",
        last.list_id.language, last.list_id.list, last.length, last.boards + 1, kMinLength, kMaxOwnLength);
    if (!row.next()) {
        return std::nullopt;
    }
    return StatisticsScope{{std::string(row.text(0)), std::string(row.text(1))},
                           static_cast<int>(row.number(2).value_or(kDefaultLength)),
                           static_cast<int>(row.number(3).value_or(1))};
}

}  // namespace

int Statistics::win_percent() const {
    return played == 0 ? 0
                       : static_cast<int>((std::int64_t{200} * won + played) / (std::int64_t{2} * played));
}

std::optional<double> Statistics::average() const {
    double guesses = 0;
    double wins = 0;
    for (size_t index = 0; index < distribution.size(); ++index) {
        guesses += static_cast<double>(index + 1) * distribution[index];
        wins += distribution[index];
    }
    return wins > 0 ? std::optional(guesses / wins) : std::nullopt;
}

std::optional<int> Statistics::fewest_guesses() const {
    const auto best = std::ranges::find_if(distribution, [](int wins) { return wins > 0; });
    return best == distribution.end() ? std::nullopt
                                      : std::optional(static_cast<int>(best - distribution.begin()) + 1);
}

bool countable(const GameRecord& game) {
    return (game.kind == GameKind::numbered || game.kind == GameKind::practice) && !game.ahead_of_time() &&
           !game.answer_shown && game.rules.turns <= game.rules.usual_turns();
}

std::vector<Finish> counted_finishes(History& history, const StatisticsScope& scope) {
    return history.database().fetch([&](sql::Database& database) { return read_finishes(database, scope); });
}

Statistics statistics(History& history, const StatisticsScope& scope, std::optional<GameKind> kind,
                      Date today) {
    return count_games(history, scope, kind, today).first;
}

PlayerRecord player_record(History& history, const StatisticsScope& scope, GameKind kind, Date today) {
    auto [figures, tally] = count_games(history, scope, kind, today);
    return {std::move(figures), openers_of(tally, scope.length)};
}

std::vector<StatisticsScope> played_scopes(History& history) {
    return history.database().fetch([](sql::Database& database) {
        std::vector<StatisticsScope> scopes;
        // A name that is stored as the wrong type would come round again.
        for (auto scope = scope_after(database, {{"", ""}, 0, 0});
             scope && std::ranges::find(scopes, *scope) == scopes.end();
             scope = scope_after(database, *scope)) {
            scopes.push_back(*scope);
        }
        return scopes;
    });
}

}  // namespace inkling::app
