#include "solver/position.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <string>

#include "inkling/core/base/error.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::solver {
namespace {

std::string name_of(const Word& word) {
    return printable(word.text());
}

std::string name_of(const Clue& clue) {
    return name_of(clue.guess) + ":" + clue.marks.text();
}

// Two whole sentences: what is wrong, and why.
Error explained(const std::string& fault, const std::string& cause) {
    return Error{fmt::format("{}: {}", fault, printable(cause))};
}

Error impossible(const Clue& clue, const std::string& cause) {
    // TRANSLATORS: A clue is a guess and its marks, as in SABRE:YG--G. A colon and the cause follow.
    return explained(tr("{clue} cannot occur", name_of(clue)), cause);
}

void require_yellows_first(const Clue& clue) {
    for (int place = 0; place < clue.guess.size(); ++place) {
        for (int earlier = 0; earlier < place; ++earlier) {
            if (clue.guess[earlier] == clue.guess[place] && clue.marks[earlier] == Colour::absent &&
                clue.marks[place] == Colour::present) {
                throw impossible(clue, tr("the first {letter} would be yellow before a later one",
                                          to_utf8(clue.guess[place])));
            }
        }
    }
}

std::optional<std::string> clash_in_a_place(const Clues& clues) {
    for (const auto& [guess, marks] : clues.all()) {
        for (int place = 0; place < guess.size(); ++place) {
            if (marks[place] != Colour::correct) {
                continue;
            }
            if (const char32_t first = clues.placed(place).value_or(0); first != guess[place]) {
                return tr("letter {place} cannot be both {first} and {second}", place + 1, to_utf8(first),
                          to_utf8(guess[place]));
            }
            if (clues.ruled_out(guess[place], place)) {
                return tr("letter {place} both is and is not {letter}", place + 1, to_utf8(guess[place]));
            }
        }
    }
    return std::nullopt;
}

std::optional<std::string> clash_in_a_count(const Clues& clues, int length) {
    std::set<char32_t> letters;
    for (const Clue& clue : clues.all()) {
        letters.insert(clue.guess.begin(), clue.guess.end());
    }
    int needed = 0;
    for (const char32_t letter : letters) {
        int greens = 0;
        int places = 0;
        for (int place = 0; place < length; ++place) {
            greens += clues.placed(place) == letter ? 1 : 0;
            places +=
                clues.placed(place).value_or(letter) == letter && !clues.ruled_out(letter, place) ? 1 : 0;
        }
        const int copies = std::max(greens, clues.fewest(letter));
        const auto caps = [&](const Clue& clue) {
            return clue.shown(letter) < std::min(clue.guess.count(letter), copies);
        };
        if (std::ranges::any_of(clues.all(), caps)) {
            // TRANSLATORS: "They" are two or more clues.
            return tr("they disagree on how often {letter} is in the word", to_utf8(letter));
        }
        if (places < copies) {
            return tr("no place is left for {letter}", to_utf8(letter));
        }
        needed += copies;
    }
    if (needed > length) {
        return tr_n(needed, "the word would need {count} letter", "the word would need {count} letters",
                    needed);
    }
    return std::nullopt;
}

// Why no string of letters at all fits the clues, as far as one place or one count shows it.
std::optional<std::string> contradiction(const Clues& clues, int length) {
    const auto clash = clash_in_a_place(clues);
    return clash ? clash : clash_in_a_count(clues, length);
}

void require_possible(const Position& position, const Clue& clue) {
    require_length(position, clue.guess);
    if (clue.marks.size() != clue.guess.size()) {
        throw Error(tr_n(clue.marks.size(), "{clue} has {count} mark for {length} letters",
                         "{clue} has {count} marks for {length} letters", name_of(clue), clue.marks.size(),
                         clue.guess.size()));
    }
    require_yellows_first(clue);
    Clues alone;
    alone.add(clue);
    if (const auto why = contradiction(alone, clue.guess.size())) {
        throw impossible(clue, *why);
    }
}

void require_agreement(const Clues& earlier, const Clue& clue) {
    for (const Clue& other : earlier.all()) {
        Clues pair;
        pair.add(other);
        pair.add(clue);
        if (const auto why = contradiction(pair, clue.guess.size())) {
            throw explained(tr("{clue} clashes with {other}", name_of(clue), name_of(other)), *why);
        }
    }
    Clues all = earlier;
    all.add(clue);
    if (const auto why = contradiction(all, clue.guess.size())) {
        throw explained(tr("{clue} clashes with the clues before it", name_of(clue)), *why);
    }
}

void require_playable(const Position& position) {
    if (position.turns < 1 || position.turns > kMaxTurns) {
        throw Error(tr_n(kMaxTurns, "A game has from 1 to {count} turn", "A game has from 1 to {count} turns",
                         kMaxTurns));
    }
    require_length(position, position.secrets.empty() ? Word() : position.secrets.front());
    for (const auto* list : {&position.secrets, &position.guesses}) {
        for (const Word& word : *list) {
            require_length(position, word);
        }
    }
    if (turns_left(position) < 1) {
        throw Error(tr("No turn is left: the game has {turns}", position.turns));
    }
    Clues earlier;
    for (const Clue& clue : position.clues.all()) {
        require_possible(position, clue);
        require_agreement(earlier, clue);
        earlier.add(clue);
    }
}

std::vector<Word> possible_secrets(const Position& position) {
    std::vector<Word> words = position.secrets;
    for (const Clue& clue : position.clues.all()) {
        if (clue.marks.solved()) {
            throw Error(tr("{clue} has won the game already", name_of(clue)));
        }
        std::erase_if(words, [&](const Word& word) { return !clue.fits(word); });
        if (words.empty()) {
            throw Error(&clue == position.clues.all().data()
                            ? tr("No word in the list fits {clue}", name_of(clue))
                            : tr("No word in the list fits {clue} and the clues before it", name_of(clue)));
        }
    }
    return words;
}

}  // namespace

void require_length(const Position& position, const Word& word) {
    if (position.secrets.empty() || position.secrets.front().empty()) {
        throw Error(tr("The list of secrets is empty"));
    }
    if (const int length = position.secrets.front().size(); word.size() != length) {
        throw Error(tr_n(word.size(), "{word} has {count} letter, but the words have {length}",
                         "{word} has {count} letters, but the words have {length}", name_of(word),
                         word.size(), length));
    }
}

void require_allowed(const Position& position, const Word& guess) {
    require_length(position, guess);
    if (position.clues.check(guess, position.difficulty)) {
        throw Error(tr("{guess} ignores a clue, which these rules do not allow", name_of(guess)));
    }
}

WordIndex word_index_of(const Position& position) {
    require_playable(position);
    if (position.clues.size() == 0) {
        return {position.secrets, position.guesses};
    }
    const std::vector<Word> secrets = possible_secrets(position);
    std::vector<Word> guesses;
    guesses.reserve(position.secrets.size() + position.guesses.size());
    for (const auto* list : {&position.secrets, &position.guesses}) {
        std::ranges::copy_if(*list, std::back_inserter(guesses), [&](const Word& word) {
            return !position.clues.check(word, position.difficulty);
        });
    }
    return {secrets, guesses};
}

}  // namespace inkling::solver
