#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "inkling/app/play/requests.h"

namespace CLI {
class App;
class Option;
}  // namespace CLI

// The options that mean the same in both programs, in groups that each command picks from.
// What they write to must outlive the parse.
namespace inkling::app {

std::string version();

CLI::Option* add_text_option(CLI::App& command, const std::string& name, const std::string& value_name,
                             const std::function<void(const std::string&)>& take,
                             const std::string& description);

// Takes decimal digits only, where CLI11 would read 010 as 8. Throws a UsageError that begins with `name`.
int read_number(std::string_view name, std::string_view text, int least, int most);
CLI::Option* add_number_option(CLI::App& command, const std::string& name, int least, int most,
                               const std::function<void(int)>& take, const std::string& description);

// --daily, --game, --practice, --secret, --challenge, --adversary; any two kinds are a usage error.
void add_kind_options(CLI::App& command, GameRequest& request);
// What --game does, for a puzzle number given some other way.
void choose_puzzle(GameRequest& request, std::string_view name, std::string_view number);
void add_secret_option(CLI::App& command, GameRequest& request);
void add_language_choice(CLI::App& command, GameRequest& request);
// --language, --words
void add_list_options(CLI::App& command, GameRequest& request);
void add_guesses_option(CLI::App& command, GameRequest& request);
void add_length_option(CLI::App& command, GameRequest& request);
void add_boards_option(CLI::App& command, GameRequest& request);
void add_vocabulary_option(CLI::App& command, GameRequest& request);
// --turns, --hard, --ultra
void add_rule_options(CLI::App& command, GameRequest& request);
void add_any_guess_option(CLI::App& command, GameRequest& request);
void add_show_answer_option(CLI::App& command, GameRequest& request);
// All of the above.
void add_game_options(CLI::App& command, GameRequest& request);
void add_coach_option(CLI::App& command, std::optional<CoachKind>& coach);
// --guesser, --keeper, --misses
void add_hangman_options(CLI::App& command, HangmanRequest& request);
std::uint64_t read_seed(std::string_view name, std::string_view text);
void add_seed_option(CLI::App& command, std::optional<std::uint64_t>& seed);
// Sets `data_dir` to the default, for the option to replace.
void add_data_dir_option(CLI::App& command, std::filesystem::path& data_dir);
CLI::Option* add_path_option(CLI::App& command, const std::string& name, std::filesystem::path& path,
                             const std::string& description);

// Returns the text to print for --help or --version, and otherwise nothing. Throws UsageError.
std::optional<std::string> parse_command_line(CLI::App& program, int argc, const char* const* argv);

// Throws UsageError for options that a challenge code settles by itself.
void check_challenge_options(const GameRequest& request);

}  // namespace inkling::app
