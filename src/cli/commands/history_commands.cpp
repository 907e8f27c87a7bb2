#include "cli/commands/commands.h"
#include "inkling/app/system/paths.h"
#include "inkling/app/system/write_file.h"
#include "inkling/app/wording/messages.h"
#include "inkling/app/words/lexicon.h"
#include "inkling/cli/text/json_text.h"
#include "inkling/cli/text/statistics_text.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::cli {
namespace {

app::StatisticsScope chosen_scope(const app::GameRequest& request) {
    const Rules rules = request.rules();
    // Only an own list is read, so that a misspelt name is not taken for a list without games.
    const app::ListId list_id =
        request.words.empty()
            ? app::ListId{app::find_language(app::resource_root(), request.sources().language).code}
            : app::Lexicon(app::resource_root(), request.sources()).list_id();
    return {list_id, rules.length, rules.boards};
}

// Does the work on the history, and passes on the store's warnings however that ends.
template <typename Work>
auto with_history(const Invocation& call, Work work) {
    app::History history(call.data_dir);
    try {
        auto result = work(history);
        history.require_readable();
        warn(history.take_warnings());
        return result;
    } catch (const Error&) {
        warn(history.take_warnings());
        throw;
    }
}

}  // namespace

void run_stats(const Invocation& call) {
    const app::StatisticsScope scope = chosen_scope(call.game);
    const app::Statistics statistics = with_history(call, [&](app::History& history) {
        return app::statistics(history, scope, call.counted_kind, app::local_date(app::system_now()));
    });
    Console().say(call.json ? Lines{statistics_json(statistics)} : statistics_text(statistics, call.style));
}

void run_export(const Invocation& call) {
    if (!call.summary && call.game != app::GameRequest()) {
        throw UsageError(
            tr("export writes the whole history; --language, --words, --length and --boards "
               "need --summary"));
    }
    const auto scope = call.summary ? std::optional(chosen_scope(call.game)) : std::nullopt;
    const int games = with_history(call, [&](app::History& history) {
        return scope ? app::export_summary(history, *scope, call.file)
                     : app::export_history(history, call.file);
    });
    if (app::is_standard_output(call.file)) {
        return;
    }
    Console().say(call.json ? export_json(games)
                            : tr_n(games, "Wrote {count} game to {file}", "Wrote {count} games to {file}",
                                   app::grouped(games), printable_path(call.file)));
}

void run_import(const Invocation& call) {
    const app::ImportCounts counts =
        with_history(call, [&](app::History& history) { return app::import_history(history, call.file); });
    Console().say(call.json
                      ? import_json(counts)
                      : tr_n(counts.added, "Added {count} game; {continued} continued, {unchanged} unchanged",
                             "Added {count} games; {continued} continued, {unchanged} unchanged",
                             app::grouped(counts.added), app::grouped(counts.continued),
                             app::grouped(counts.unchanged)));
}

}  // namespace inkling::cli
