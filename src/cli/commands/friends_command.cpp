#include <algorithm>

#include "cli/commands/commands.h"
#include "cli/commands/with_history.h"
#include "inkling/app/history/carried.h"
#include "inkling/app/wording/elsewhere.h"
#include "inkling/cli/text/friends_text.h"
#include "inkling/cli/text/json_text.h"
#include "inkling/core/base/translate.h"

namespace inkling::cli {
namespace {

// The name as it is stored, for the one that the table shows. A friend called "You" comes before the player.
std::string stored_name(app::History& history, const std::string& shown) {
    const auto players = app::friend_records(history);
    if (std::ranges::find(players, shown, &app::FriendRecord::name) != players.end()) {
        return shown;
    }
    const auto labelled = std::ranges::find(
        players, shown, [](const app::FriendRecord& player) { return app::player_label(player.name); });
    return labelled == players.end() ? shown : labelled->name;
}

// What to say about it; nothing if no change was asked for.
std::optional<std::string> change_friends(app::History& history, const ElsewhereOptions& chosen) {
    if (chosen.remove_carried) {
        return app::remove_carried_statistics(history)
                   ? tr("The statistics that you brought have been removed.")
                   : tr("No statistics had been brought.");
    }
    if (chosen.remove) {
        const std::string name = stored_name(history, *chosen.remove);
        return app::removed_sentence(name, app::remove_player(history, name));
    }
    if (chosen.merge || !chosen.rename.empty()) {
        const std::string from = stored_name(history, chosen.merge ? *chosen.merge : chosen.rename.front());
        const std::string to = chosen.merge ? "" : chosen.rename.back();
        return app::renamed_sentence(from, to, app::rename_player(history, from, to));
    }
    return std::nullopt;
}

Lines friends_report(app::History& history, const Invocation& call) {
    using Kind = app::Period::Kind;
    const Date today = app::local_date(app::system_now());
    const auto number = call.elsewhere.number;
    const auto period = [&](Kind kind) {
        return number ? app::period_around(*number, kind) : app::latest_period(history, kind, today);
    };
    const auto week = period(Kind::week);
    const auto month = period(Kind::month);
    if (!week || !month) {
        return {
            tr("No results yet. Export your chat as text, or copy results into a file, and then run: "
               "inkling-cli import FILE")};
    }
    const app::League of_week = app::league(history, *week);
    Lines lines;
    const auto add = [&lines](const Lines& more) {
        lines.insert(lines.end(), lines.empty() || more.empty() ? 0 : 1, "");
        lines.insert(lines.end(), more.begin(), more.end());
    };
    add(days_text(of_week, today, call.style));
    add(number ? grids_text(of_week, *number, call.style) : Lines());
    add(ranking_text(app::period_title(*week, today), of_week, call.style));
    add(ranking_text(app::period_title(*month, today), app::league(history, *month), call.style));
    add({app::points_explanation()});
    return lines;
}

}  // namespace

void run_friends(const Invocation& call) {
    Console().say(with_history(call, [&](app::History& history) {
        const auto changed = change_friends(history, call.elsewhere);
        if (call.json) {
            const auto number = call.elsewhere.number;
            return Lines{friends_json(
                app::shared_results(history, number.value_or(0), number.value_or(kMostSharedNumber)))};
        }
        return changed ? Lines{*changed} : friends_report(history, call);
    }));
}

}  // namespace inkling::cli
