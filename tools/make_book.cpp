// Writes the opening book for the shipped lists. See docs/solver.md.

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <memory>
#include <string>

#include "inkling/app/coach/advice.h"
#include "inkling/app/system/paths.h"

namespace inkling::app {
namespace {

struct Order {
    double seconds;
    std::string only;  // the other lists get no time, and keep what the book has
};

void print_entries(const std::shared_ptr<const Lexicon>& lexicon, int length, CoachKind coach,
                   Vocabulary vocabulary, const Order& order) {
    const std::string name =
        fmt::format("{} {} {} {}", lexicon->language().code, length, name_of(coach), name_of(vocabulary));
    fmt::print("# {}\n", name);
    for (const Difficulty difficulty : {Difficulty::normal, Difficulty::hard, Difficulty::ultra}) {
        const bool chosen =
            fmt::format("{} {}", name, name_of(difficulty)).find(order.only) != std::string::npos;
        const solver::Position position =
            starting_position({.lexicon = lexicon,
                               .coach = coach,
                               .rules = {.length = length, .difficulty = difficulty},
                               .vocabulary = vocabulary});
        fmt::print(
            "{}\n",
            solver::book_line(position, {.time = std::chrono::duration<double>(chosen ? order.seconds : 0)}));
        std::fflush(stdout);
    }
}

void print_book(const Order& order) {
    fmt::print(
        "# Written by make-book. Each line: the lists' fingerprint, the rules, the turns, whether the first "
        "guess is\n"
        "# proved best or only the best found, and up to three guesses, each with its total and its lost "
        "words.\n");
    for (const std::string& code : built_in_languages(resource_root())) {
        const auto lexicon = std::make_shared<const Lexicon>(resource_root(), WordSources{.language = code});
        for (const int length : code == "en" ? lexicon->lengths() : std::vector{kDefaultLength}) {
            print_entries(lexicon, length, CoachKind::everyday, Vocabulary::standard, order);
            for (const Vocabulary vocabulary : {Vocabulary::standard, Vocabulary::common, Vocabulary::rare}) {
                print_entries(lexicon, length, CoachKind::exact, vocabulary, order);
            }
            if (!lexicon->childrens_words(length).empty()) {
                print_entries(lexicon, length, CoachKind::everyday, Vocabulary::children, order);
                print_entries(lexicon, length, CoachKind::exact, Vocabulary::children, order);
            }
        }
    }
}

}  // namespace
}  // namespace inkling::app

int main(int count, char** arguments) {
    const double seconds = count == 2 || count == 3 ? std::strtod(arguments[1], nullptr) : 0;
    if (seconds <= 0) {
        std::fputs("usage: make-book SECONDS_FOR_EACH_ENTRY [PART_OF_THEIR_NAMES]\n", stderr);
        return 2;
    }
    try {
        inkling::app::print_book({seconds, count == 3 ? arguments[2] : ""});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
