#include "inkling/core/hangman/hangman_players.h"

#include <algorithm>
#include <utility>

namespace inkling {

std::optional<char32_t> InteractiveGuesser::next_letter(const HangmanView& /*view*/) {
    return std::exchange(offered_, std::nullopt);
}

std::optional<char32_t> SimpleGuesser::next_letter(const HangmanView& view) {
    const size_t first = by_frequency_.find_first_not_of(view.letters);
    return first == std::u32string::npos ? std::nullopt : std::optional(by_frequency_[first]);
}

CleverGuesser::CleverGuesser(std::vector<Word> words, const Alphabet& alphabet, std::u32string by_frequency)
    : words_(std::move(words)), letters_(alphabet.letters()), fallback_(std::move(by_frequency)) {}

std::optional<char32_t> CleverGuesser::next_letter(const HangmanView& view) {
    std::erase_if(words_,
                  [&](const Word& word) { return word.size() != view.length || !view.clues.fit(word); });
    std::optional<char32_t> best;
    std::ptrdiff_t most = 0;
    for (const char32_t letter : letters_) {
        const auto found = std::count_if(words_.begin(), words_.end(),
                                         [&](const Word& word) { return word.count(letter) > 0; });
        if (found > most && !view.guessed(letter)) {
            best = letter;
            most = found;
        }
    }
    return best ? best : fallback_.next_letter(view);
}

std::optional<Keeper> InteractiveKeeper::choose() {
    return word_ ? std::optional(Keeper({*word_})) : std::nullopt;
}

CleverKeeper::CleverKeeper(std::vector<Word> words, const Alphabet& alphabet, Rng& rng)
    : words_(std::move(words)) {
    const int length = words_[rng.below(words_.size())].size();
    std::erase_if(words_, [length](const Word& word) { return word.size() != length; });
    alphabet.sort(words_);
}

}  // namespace inkling
