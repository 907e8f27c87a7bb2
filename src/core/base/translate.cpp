#include "inkling/core/base/translate.h"

#include <atomic>

namespace inkling {
namespace {

// The one global of the core: every message of a program is in the same language.
std::atomic<const Catalogue*> chosen_catalogue = nullptr;

std::string filled(std::string_view sentence, const translation::Blanks& blanks, fmt::format_args values) {
    std::string numbered;
    const char* copied = sentence.data();
    translation::for_each_blank(sentence, [&](std::string_view name) {
        if (name.data() >= copied) {
            numbered.append(copied, name.data()).append(std::to_string(blanks.place_of(name)));
            copied = name.data() + name.size();
        }
    });
    return fmt::vformat(numbered.append(copied, sentence.data() + sentence.size()), values);
}

}  // namespace

void use_catalogue(const Catalogue* catalogue) {
    chosen_catalogue = catalogue;
}

std::string translation::render(const Message& message, fmt::format_args values) {
    const Blanks blanks(message.plural);
    if (const Catalogue* catalogue = chosen_catalogue) {
        try {
            if (const auto translated = catalogue->find(message.context, message.english, message.count)) {
                return filled(*translated, blanks, values);
            }
        } catch (const fmt::format_error&) {
            // The player gets the English.
        }
    }
    return filled(message.count == 1 ? message.english : message.plural, blanks, values);
}

}  // namespace inkling
