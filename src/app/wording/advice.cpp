#include "inkling/app/wording/advice.h"

#include <algorithm>
#include <numeric>

#include "inkling/app/wording/explanations.h"
#include "inkling/app/wording/messages.h"
#include "inkling/app/words/word_files.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

std::string words_that_fit(const FittingWords& board) {
    const auto count = std::ssize(board.words);
    return tr_n(count, "{count} word fits", "{count} words fit", grouped(count));
}

// Those of the guess's letters for which the test holds of some of a board's words, but not of all.
template <typename Test>
std::vector<std::string> letters_in_doubt(const Word& guess, const Advice& advice, Test test) {
    std::vector<std::string> letters;
    for (int place = 0; place < guess.size(); ++place) {
        const auto holds = [&](const Word& word) { return test(word, guess[place], place); };
        const auto divided = [&](const FittingWords& board) {
            return std::ranges::any_of(board.words, holds) && !std::ranges::all_of(board.words, holds);
        };
        const std::string name = printable(to_utf8(guess[place]));
        if (std::ranges::count(letters, name) == 0 && std::ranges::any_of(advice.boards, divided)) {
            letters.push_back(name);
        }
    }
    return letters;
}

std::string what_it_tests(const Word& guess, const Advice& advice) {
    const auto present = letters_in_doubt(
        guess, advice,
        [](const Word& word, char32_t letter, int /*place*/) { return word.count(letter) > 0; });
    if (!present.empty()) {
        return tr("Tests {letters}.", listed(present));
    }
    const auto placed = letters_in_doubt(
        guess, advice, [](const Word& word, char32_t letter, int place) { return word[place] == letter; });
    return placed.empty() ? tr("Tests for a doubled letter.")
                          : tr_n(std::ssize(placed), "Tests the place of {letters}.",
                                 "Tests the places of {letters}.", listed(placed));
}

std::string purpose_of(const solver::Suggestion& suggestion, const Advice& advice) {
    const bool certain = advice.boards[suggestion.board].words.size() == 1;
    // While nothing is known, any word could be on any board.
    const bool boards_differ = std::ranges::any_of(
        advice.boards, [&](const FittingWords& board) { return board.words != advice.boards.front().words; });
    if (suggestion.possible && boards_differ) {
        return certain ? tr("The word that is left on board {number}.", suggestion.board + 1)
                       : tr("Could be the word on board {number}.", suggestion.board + 1);
    }
    if (suggestion.possible) {
        return certain ? tr("The one word that is left.") : tr("Could be the word.");
    }
    return what_it_tests(suggestion.word, advice);
}

std::string split_of(const solver::Suggestion& suggestion, const Advice& advice) {
    const auto groups = std::ssize(suggestion.groups);
    const std::string largest = grouped(suggestion.groups.front());
    if (advice.boards.size() > 1) {
        return suggestion.groups.front() == 1
                   ? tr("Its colours will settle board {number}.", suggestion.board + 1)
                   : tr_n(groups, "Splits board {number} into {count} group; the largest has {largest}.",
                          "Splits board {number} into {count} groups; the largest has {largest}.",
                          suggestion.board + 1, grouped(groups), largest);
    }
    if (suggestion.groups.front() == 1) {
        return suggestion.possible ? tr("If not, its colours will show which is.")
                                   : tr("Its colours will show which word it is.");
    }
    if (suggestion.possible) {
        return tr_n(groups, "Splits them into {count} group; the largest has {largest}.",
                    "Splits them into {count} groups; the largest has {largest}.", grouped(groups), largest);
    }
    // After a list of letters, "them" would seem to mean those.
    return tr_n(groups, "Splits the words into {count} group; the largest has {largest}.",
                "Splits the words into {count} groups; the largest has {largest}.", grouped(groups), largest);
}

std::string outlook_of(const solver::Suggestion& suggestion) {
    const int words = std::accumulate(suggestion.groups.begin(), suggestion.groups.end(), 0);
    if (suggestion.expected == 0 || words == 1) {
        return "";
    }
    if (const int percent = 100 * (words - suggestion.losses) / words; percent < 99) {
        return tr("{percent}% chance to win", percent);
    }
    return tr("{guesses} guesses to go", fixed(suggestion.expected, 2));
}

}  // namespace

std::string fit_heading(std::span<const FittingWords> boards) {
    return boards.size() == 1 ? words_that_fit(boards.front()) : tr("Words that fit");
}

std::vector<std::string> fit_details(std::span<const FittingWords> boards) {
    std::vector<std::string> lines;
    for (size_t board = 0; boards.size() > 1 && board < boards.size(); ++board) {
        if (!boards[board].solved) {
            lines.push_back(on_board(static_cast<int>(board) + 1, words_that_fit(boards[board])));
        }
    }
    if (std::ranges::any_of(boards, &FittingWords::widened)) {
        lines.push_back(tr("No likely word fits, so the coach is looking at every word that it knows."));
    }
    return lines;
}

std::vector<SuggestionText> describe(const Advice& advice, const CoachedGame& game) {
    const bool last_turn = std::ssize(game.guesses()) + 1 == game.rules.turns;
    std::vector<SuggestionText> texts;
    for (const solver::Suggestion& suggestion : advice.suggestions) {
        const bool splits = !last_turn && advice.boards[suggestion.board].words.size() > 1;
        texts.push_back(
            {suggestion.word, suggestion.groups, outlook_of(suggestion),
             purpose_of(suggestion, advice) + (splits ? " " + split_of(suggestion, advice) : "")});
    }
    return texts;
}

std::string standing_text(const Advice& advice, const CoachedGame& game, bool last) {
    if (advice.proved) {
        const bool widened = std::ranges::any_of(advice.boards, &FittingWords::widened);
        return game.coach == CoachKind::everyday && !widened ? tr("Proved best among everyday words.")
                                                             : tr("Proved best.");
    }
    return last ? tr("The best that the coach found.") : tr("Still looking for a better one…");
}

std::string meaning_text(const Language& language, const Word& word) {
    try {
        if (const Definition found = define(language, word); !found.senses.empty()) {
            return sense_text(language.alphabet.capitalise(found.headword), found.senses.front());
        }
    } catch (const Error& error) {
        return error.what();
    }
    return tr("Inkling has no meaning for {word}.", printable(word.text()));
}

}  // namespace inkling::app
