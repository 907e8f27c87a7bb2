#pragma once

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Every sentence that a player reads is written whole, in English, in a call of `tr`, `tr_in` or `tr_n`.
// Its blanks have names, as in "{letter} is {place}", and the values follow in the order in which the names
// first appear. A translation may put them in any order.
namespace inkling {

// One language's translations. Any thread may ask.
class Catalogue {
public:
    virtual ~Catalogue() = default;

    // The form that suits `count`, if one is given. Nothing if the sentence has no translation.
    [[nodiscard]] virtual std::optional<std::string> find(std::string_view context, std::string_view english,
                                                          std::optional<std::int64_t> count) const = 0;
};

// Null for English. The catalogue must outlive its use.
void use_catalogue(const Catalogue* catalogue);

namespace translation {

// Calls `visit` with each blank's name, as a part of `text`.
template <typename Visit>
constexpr void for_each_blank(std::string_view text, Visit visit) {
    for (size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
        if (text.substr(open).starts_with("{{")) {
            ++open;
        } else {
            visit(text.substr(open + 1, text.find_first_of(":}", open) - open - 1));
        }
    }
}

// The distinct names of a sentence's blanks, in order.
class Blanks {
public:
    constexpr explicit Blanks(std::string_view text) {
        for_each_blank(text, [this](std::string_view name) {
            if (place_of(name) == count_) {
                names_.at(count_++) = name;
            }
        });
    }

    [[nodiscard]] constexpr size_t count() const { return count_; }
    // `count()` for a name that is not there.
    [[nodiscard]] constexpr size_t place_of(std::string_view name) const {
        size_t place = 0;
        while (place < count_ && names_[place] != name) {
            ++place;
        }
        return place;
    }

private:
    std::array<std::string_view, 8> names_{};
    size_t count_ = 0;
};

// Never defined: the compiler names it when a sentence and its values do not match.
void each_blank_needs_a_name_and_a_value();

template <size_t Values>
struct Sentence {
    consteval Sentence(const char* english) : text(english) {
        const Blanks blanks(text);
        if (blanks.count() != Values || blanks.place_of("") < Values || blanks.place_of("0") < Values) {
            each_blank_needs_a_name_and_a_value();
        }
    }

    std::string_view text;
};

struct Message {
    std::string_view context;
    std::string_view english;
    std::string_view plural = english;
    std::optional<std::int64_t> count;
};

// A translation whose blanks do not fit gives way to the English.
std::string render(const Message& message, fmt::format_args values);

}  // namespace translation

template <typename... Values>
std::string tr(translation::Sentence<sizeof...(Values)> english, const Values&... values) {
    return translation::render({.english = english.text}, fmt::make_format_args(values...));
}

// For a word or phrase that a translator could take in two ways. `context` says which is meant.
template <typename... Values>
std::string tr_in(const char* context, translation::Sentence<sizeof...(Values)> english,
                  const Values&... values) {
    return translation::render({.context = context, .english = english.text},
                               fmt::make_format_args(values...));
}

// For a sentence whose form depends on `count`, which fills no blank by itself. The values follow the plural.
template <typename... Values>
std::string tr_n(std::int64_t count, const char* singular, translation::Sentence<sizeof...(Values)> plural,
                 const Values&... values) {
    return translation::render({.english = singular, .plural = plural.text, .count = count},
                               fmt::make_format_args(values...));
}

}  // namespace inkling
