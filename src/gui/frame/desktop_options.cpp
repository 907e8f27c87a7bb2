#include "gui/frame/desktop_options.h"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "inkling/app/options/interface_language.h"
#include "inkling/app/options/lesson_options.h"
#include "inkling/app/options/options.h"
#include "inkling/app/system/paths.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/translate.h"
#include "inkling/gui/screens/lesson_game.h"
#include "inkling/gui/screens/ways_to_play.h"

namespace inkling::gui {
namespace {

// `way` is the option that chose the way to play, and empty for the word game.
void check_options(const CLI::App& program, const std::string& way) {
    const auto refuse = [&](std::initializer_list<const char*> names) {
        for (const char* name : names) {
            if (name != way && program.count(name) > 0) {
                throw UsageError(way.empty() ? tr("{option} needs --hangman", name)
                                             : tr("{option} cannot go with {other}", name, way));
            }
        }
    };
    if (!way.empty()) {
        refuse({"--hangman", "--helper", "--daily", "--game", "--challenge", "--adversary", "--boards",
                "--any-guess"});
    }
    if (way == "--hangman") {
        refuse({"--turns", "--hard", "--ultra", "--coach"});
    } else {
        refuse({"--guesser", "--keeper", "--misses"});
    }
    if (way == "--helper") {
        refuse({"--practice", "--secret", "--vocabulary", "--show-answer", "--seed"});
    }
}

}  // namespace

DesktopOptions read_desktop_options(int argc, const char* const* argv) {
    DesktopOptions options;
    options.interface_language = app::interface_argument({argv, static_cast<size_t>(argc)});
    // The window says what is wrong with it.
    std::ignore = app::speak(app::resource_root(), options.interface_language.value_or("en"));

    CLI::App program(
        tr("Inkling, an offline word game. With no option it opens the game you left unfinished today,\n"
           "or today's puzzle, or a practice game."),
        "inkling");
    app::add_help_and_version(program, "Inkling");
    program.get_formatter()->column_width(34);
    app::add_game_options(program, options.game);
    app::add_coach_option(program, options.coach);
    app::add_path_option(program, "--keyboard", options.keyboard,
                         tr("The on-screen layout, in place of kb.txt"));
    app::add_seed_option(program, options.seed);
    app::add_data_dir_option(program, options.data_dir);
    app::add_interface_option(program);
    const std::vector<WayToPlay> ways = ways_to_play();
    for (size_t way = 0; way < ways.size(); ++way) {
        if (!ways[way].option.empty()) {
            program.add_flag_callback(
                ways[way].option, [&options, way] { options.way = way; }, ways[way].option_help);
        }
    }
    app::add_hangman_options(program, options.hangman);
    app::add_lesson_options(program, options.lesson);
    program.footer(tr("Examples:") +
                   "\n"
                   "  inkling --practice --hard --length 6\n"
                   "  inkling --daily --boards 4\n"
                   "  inkling --words spelling.txt\n"
                   "  inkling --lesson spelling.txt --shuffle --teams Owls,Foxes\n"
                   "  inkling --helper --hard\n"
                   "  inkling --hangman --keeper clever --misses 13");

    options.text_to_print = app::parse_command_line(program, argc, argv);
    if (!options.text_to_print) {
        options.lesson.hangman = program.count("--hangman") > 0;
        app::finish_lesson_options(program, options.lesson, {options.game, options.hangman}, options.seed);
        app::check_challenge_options(options.game);
        check_options(program, ways[options.way].option);
        if (!options.lesson.file.empty()) {
            options.way =
                std::ranges::find(ways, &deal_lesson_at_launch, &WayToPlay::deal_at_launch) - ways.begin();
        }
    }
    return options;
}

}  // namespace inkling::gui
