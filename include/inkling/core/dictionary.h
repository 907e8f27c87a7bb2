#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "inkling/core/alphabet.h"
#include "inkling/core/pattern.h"
#include "inkling/core/word.h"

namespace inkling {

// One word file, loaded. It knows no secret.
class Dictionary {
public:
    // Throws an Error that names the file if it cannot be read or holds no word of 3 to 10 letters.
    Dictionary(const std::filesystem::path& file, const Alphabet& alphabet);
    // From decoded text; `name` stands for the file in messages.
    Dictionary(std::string_view text, std::string name, const Alphabet& alphabet);

    // A guess's colour codes against a secret of the same length.
    static Pattern score(const Word& guess, const Word& secret) { return inkling::score(guess, secret); }

    // In the file's order, without duplicates; empty if there is none of that length.
    [[nodiscard]] const std::vector<Word>& words(int length) const;
    // The same, but throws an Error that lists the lengths found instead of returning none.
    [[nodiscard]] const std::vector<Word>& require_words(int length) const;
    // The lengths that have words, rising.
    [[nodiscard]] std::vector<int> lengths() const;
    [[nodiscard]] bool contains(const Word& word) const;
    // As the file spells it, in capitals; the word's own text if it is not listed.
    [[nodiscard]] std::string spelling(const Word& word) const;
    // One line each, naming the file: a skipped title, skipped entries.
    [[nodiscard]] const std::vector<std::string>& warnings() const;
};

}  // namespace inkling
