// Writes the opening book for the shipped five-letter lists. See docs/solver.md.

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <map>
#include <string>

#include "inkling/app/coach/coach.h"
#include "inkling/app/system/paths.h"
#include "inkling/app/words/lexicon.h"
#include "inkling/solver/solver.h"

namespace inkling {
namespace {

void print_entry(const app::Lexicon& lexicon, app::Vocabulary vocabulary, Difficulty difficulty,
                 double seconds) {
    const solver::Position position = app::starting_position(lexicon, {.difficulty = difficulty}, vocabulary);
    fmt::print("{}\n", solver::book_line(position, {.time = std::chrono::duration<double>(seconds)}));
    std::fflush(stdout);
}

void print_book(double seconds) {
    const std::map<std::string, app::Vocabulary> vocabularies{{"common", app::Vocabulary::common},
                                                              {"standard", app::Vocabulary::standard},
                                                              {"rare", app::Vocabulary::rare}};
    fmt::print(
        "# Written by make-book. Each line: the lists' fingerprint, the rules, the turns, the first guess,\n"
        "# its total of guesses, its lost words, and whether it is proved best or only the best found.\n");
    for (const std::string& code : app::built_in_languages(app::resource_root())) {
        const app::Lexicon lexicon(app::resource_root(), {.language = code});
        for (const auto& [name, vocabulary] : vocabularies) {
            fmt::print("# {}, {}\n", code, name);
            for (const Difficulty difficulty : {Difficulty::normal, Difficulty::hard, Difficulty::ultra}) {
                print_entry(lexicon, vocabulary, difficulty, seconds);
            }
        }
    }
}

}  // namespace
}  // namespace inkling

int main(int count, char** arguments) {
    const double seconds = count == 2 ? std::strtod(arguments[1], nullptr) : 0;
    if (seconds <= 0) {
        std::fputs("usage: make-book SECONDS_FOR_EACH_ENTRY\n", stderr);
        return 2;
    }
    try {
        inkling::print_book(seconds);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
