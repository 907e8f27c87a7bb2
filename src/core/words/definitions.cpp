#include "inkling/core/words/definitions.h"

#include "inkling/core/base/text.h"

namespace inkling {
namespace {

std::vector<Sense> senses_in(std::string_view line) {
    constexpr size_t kMostSenses = 3;
    std::vector<Sense> senses;
    while (!line.empty() && senses.size() < kMostSenses) {
        const std::string_view part_of_speech = trimmed(take_field(line, '\t'));
        if (const std::string_view meaning = trimmed(take_field(line, '\t')); !meaning.empty()) {
            senses.push_back({printable(part_of_speech), printable(meaning)});
        }
    }
    return senses;
}

}  // namespace

Definition find_definition(std::string_view text, const Alphabet& alphabet, const Word& word) {
    for (std::string_view rest = text; !rest.empty();) {
        std::string_view line = take_line(rest);
        if (const std::string_view headword = take_field(line, '\t'); alphabet.word(headword) == word) {
            return {std::string(headword), senses_in(line)};
        }
    }
    return {};
}

}  // namespace inkling
