#include "inkling/app/history/carried.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "app/history/carried_row.h"
#include "app/history/failsafe_database.h"
#include "inkling/core/base/text.h"

namespace inkling::app {

namespace {

template <typename Row>
std::optional<CarriedStatistics> read_carried_row(const Row& row) {
    const auto brought = parse_iso_date(row.text(5));
    if (!brought) {
        return std::nullopt;
    }
    CarriedStatistics figures{.played = count_in(row, 0),
                              .won = count_in(row, 1),
                              .current_streak = count_in(row, 2),
                              .max_streak = count_in(row, 3),
                              .brought = *brought,
                              .streak_alive = row.number(6) == 1};
    std::string_view rest = row.text(4);
    for (int& wins : figures.distribution) {
        wins = decimal<int>(take_field(rest, ' ')).value_or(-1);
    }
    return figures.fault() ? std::nullopt : std::optional(figures);
}

}  // namespace

std::optional<CarriedStatistics> carried_in(sql::Database& database) {
    auto row = database.query(
        "SELECT played, won, current_streak, max_streak, distribution, brought, streak_alive "
        "FROM carried_statistics");
    return row.next() ? read_carried_row(row) : std::nullopt;
}

std::optional<CarriedStatistics> carried_in(const RawRow& row) {
    return row.values.size() == kCarriedColumns ? read_carried_row(row) : std::nullopt;
}

void put_carried(sql::Database& database, const CarriedStatistics& figures) {
    database.run("INSERT OR REPLACE INTO carried_statistics VALUES (1, ?, ?, ?, ?, ?, ?, ?)", figures.played,
                 figures.won, figures.current_streak, figures.max_streak,
                 fmt::to_string(fmt::join(figures.distribution, " ")), iso_date(figures.brought),
                 figures.streak_alive ? 1 : 0);
}

std::optional<CarriedStatistics> carried_statistics(History& history) {
    return history.database().fetch([](sql::Database& database) { return carried_in(database); });
}

void carry_statistics(History& history, const CarriedStatistics& figures) {
    if (const auto fault = figures.fault()) {
        throw Error(*fault);
    }
    history.database().write_now([&](sql::Database& database) {
        auto stored = carried_in(database);
        if (stored) {
            stored->brought = figures.brought;
            // An old file shows an ended streak even if that has gone on here since it was first brought.
            stored->streak_alive = stored->streak_alive && figures.streak_alive;
        }
        if (stored != figures) {
            put_carried(database, figures);
        }
    });
}

bool remove_carried_statistics(History& history) {
    bool removed = false;
    history.database().write_now([&](sql::Database& database) {
        removed = carried_in(database).has_value();
        database.run("DELETE FROM carried_statistics");
    });
    return removed;
}

}  // namespace inkling::app
