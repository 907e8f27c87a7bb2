#include <CLI/CLI.hpp>

#include "cli/commands/command_table.h"
#include "cli/commands/commands.h"
#include "inkling/app/options/options.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::cli {
namespace {

void add_scope_options(CLI::App& parser, Invocation& call) {
    app::add_list_options(parser, call.game);
    app::add_length_option(parser, call.game);
    app::add_boards_option(parser, call.game);
}

void stats_options(CLI::App& parser, Invocation& call) {
    const auto take_kind = [&](const std::string& text) {
        call.counted_kind = app::from_name<app::GameKind>(text);
        if (call.counted_kind != app::GameKind::numbered && call.counted_kind != app::GameKind::practice) {
            throw UsageError(tr("--kind must be numbered or practice, not \"{text}\"", excerpt(text)));
        }
    };
    app::add_text_option(parser, "--kind", "numbered|practice", take_kind,
                         tr("Count only these games (default both)"));
    add_scope_options(parser, call);
}

void export_options(CLI::App& parser, Invocation& call) {
    app::add_path_option(parser, "FILE", call.file, tr("The file to write"))->type_name("")->required();
    parser.add_flag("--summary", call.summary, tr("Only a line per numbered game that stats counts"));
    add_scope_options(parser, call);
}

void import_options(CLI::App& parser, Invocation& call) {
    app::add_path_option(parser, "FILE", call.file, tr("A file that export wrote"))
        ->type_name("")
        ->required();
}

}  // namespace

std::vector<Command> history_commands() {
    return {
        {"stats",
         tr("Show games played, win rate, streaks and a histogram"),
         {"", "--kind numbered --language fr --json"},
         stats_options,
         run_stats},
        {"export",
         tr("Write the history to a file"),
         {"history.json", "--summary puzzles.txt"},
         export_options,
         run_export},
        {"import",
         tr("Merge an exported history into this one"),
         {"history.json"},
         import_options,
         run_import},
    };
}

}  // namespace inkling::cli
