#include "inkling/app/wording/explanations.h"

#include <fmt/format.h>

#include <algorithm>

#include "inkling/app/wording/messages.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling::app {
namespace {

std::string copies_of(int count, char32_t letter) {
    return count == 1 ? tr("one {}", to_utf8(letter)) : tr("{} {}s", count, to_utf8(letter));
}

std::u32string distinct_letters(const Word& word) {
    std::u32string letters;
    std::copy_if(word.begin(), word.end(), std::back_inserter(letters),
                 [&](char32_t letter) { return letters.find(letter) == std::u32string::npos; });
    return letters;
}

int placed_copies(const Clues& clues, char32_t letter, int length) {
    int copies = 0;
    for (int place = 0; place < length; ++place) {
        copies += clues.placed(place) == letter ? 1 : 0;
    }
    return copies;
}

std::string present_letter(const Clues& clues, char32_t letter, int length) {
    std::vector<std::string> places;
    for (int place = 0; place < length; ++place) {
        if (clues.ruled_out(letter, place)) {
            places.push_back(ordinal(place));
        }
    }
    const int loose = clues.fewest(letter) - placed_copies(clues, letter, length);
    std::string name = loose > 1 ? copies_of(loose, letter) : to_utf8(letter);
    if (loose < clues.fewest(letter)) {
        name = tr("another {}", name);
    }
    return tr("{}, not {}", name, fmt::join(places, tr(" or ")));
}

void remark_on_known_letters(const Word& guess, const Clues& earlier, std::vector<std::string>& remarks) {
    std::u32string known;
    for (int place = 0; place < guess.size(); ++place) {
        if (const auto green = earlier.placed(place); green && guess[place] != *green) {
            remarks.push_back(tr("{} was already known to be {}", to_utf8(*green), ordinal(place)));
            known += *green;
        } else if (earlier.ruled_out(guess[place], place) && earlier.fewest(guess[place]) > 0) {
            remarks.push_back(tr("{} was already known not to be {}", to_utf8(guess[place]), ordinal(place)));
        }
    }
    for (const Clue& clue : earlier.all()) {
        for (const char32_t letter : clue.guess) {
            if (guess.count(letter) < earlier.fewest(letter) && known.find(letter) == std::u32string::npos) {
                const int fewest = earlier.fewest(letter);
                remarks.push_back(tr("The word was known to have {}",
                                     fewest == 1 ? to_utf8(letter) : copies_of(fewest, letter)));
                known += letter;
            }
        }
    }
}

std::string doubled_letter_remark(const Clue& clue, char32_t letter) {
    const int shown = clue.shown(letter);
    return tr("The word has only {}, so the extra {} stayed grey", copies_of(shown, letter),
              to_utf8(letter) + (clue.guess.count(letter) - shown > 1 ? "s" : ""));
}

}  // namespace

std::string spoken_marks(const Clue& clue) {
    std::vector<std::string> letters;
    letters.reserve(clue.guess.size());
    for (int place = 0; place < clue.guess.size(); ++place) {
        letters.push_back(tr("{} {}", to_utf8(clue.guess[place]), colour_name(clue.marks[place])));
    }
    return fmt::format("{}", fmt::join(letters, ", "));
}

std::string spoken_guess(const Round& round, int row) {
    std::string text = tr("Guess {}, {}.", row + 1, round.guesses()[row].text());
    int number = 0;
    for (const auto& [keeper, clues] : round.boards()) {
        ++number;
        if (round.rules().boards == 1) {
            text += tr(" {}.", spoken_marks(clues.all()[row]));
        } else if (row < clues.size()) {
            text += tr(" Board {}: {}.", number,
                       clues.all()[row].marks.solved() ? tr("solved") : spoken_marks(clues.all()[row]));
        }
    }
    return text;
}

std::string spoken_word(const Clues& clues, int length) {
    std::vector<std::string> letters;
    for (int place = 0; place < length; ++place) {
        const auto letter = clues.placed(place);
        letters.push_back(letter ? printable(to_utf8(*letter)) : tr("blank"));
    }
    return fmt::format("{}", fmt::join(letters, ", "));
}

std::vector<std::string> what_i_know(const Clues& clues, int length, const Alphabet& alphabet) {
    std::vector<std::string> placed;
    std::vector<std::string> present;
    std::vector<std::string> absent;
    for (int place = 0; place < length; ++place) {
        if (const auto letter = clues.placed(place)) {
            placed.push_back(tr("{} is {}", to_utf8(*letter), ordinal(place)));
        }
    }
    for (const char32_t letter : alphabet.letters()) {
        if (clues.most(letter) == 0) {
            absent.push_back(to_utf8(letter));
        } else if (clues.fewest(letter) > placed_copies(clues, letter, length)) {
            present.push_back(present_letter(clues, letter, length));
        }
    }
    const auto joined = [](const std::vector<std::string>& items, std::string_view between) {
        return items.empty() ? tr("none") : fmt::format("{}", fmt::join(items, between));
    };
    return {tr("Placed: {}.", joined(placed, ", ")), tr("Present: {}.", joined(present, "; ")),
            tr("Absent: {}.", joined(absent, ", "))};
}

std::vector<std::string> remarks_on(const Clue& clue, const Clues& earlier) {
    std::vector<std::string> ruled_out;
    std::vector<std::string> doubled;
    for (const char32_t letter : distinct_letters(clue.guess)) {
        const int copies = clue.guess.count(letter);
        const int most = earlier.most(letter).value_or(kMaxLength);
        if (most == 0) {
            ruled_out.push_back(to_utf8(letter));
        } else if (copies > most) {
            doubled.push_back(tr("The word was known to have only {}", copies_of(most, letter)));
        } else if (clue.shown(letter) > 0 && clue.shown(letter) < copies) {
            doubled.push_back(doubled_letter_remark(clue, letter));
        } else if (clue.shown(letter) > std::max(1, earlier.fewest(letter))) {
            doubled.push_back(
                tr("The word has at least {}, so each got a colour", copies_of(copies, letter)));
        }
    }
    std::vector<std::string> remarks;
    if (!ruled_out.empty()) {
        remarks.push_back(ruled_out.size() == 1 ? tr("{} was already ruled out", ruled_out.front())
                                                : tr("{} were already ruled out", listed(ruled_out)));
    }
    remark_on_known_letters(clue.guess, earlier, remarks);
    remarks.insert(remarks.end(), doubled.begin(), doubled.end());
    return remarks;
}

}  // namespace inkling::app
