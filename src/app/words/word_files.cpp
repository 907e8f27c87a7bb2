#include "inkling/app/words/word_files.h"

#include "inkling/app/system/files.h"
#include "inkling/core/base/text.h"

namespace inkling::app {

Dictionary load_dictionary(const std::filesystem::path& file, const Alphabet& alphabet,
                           const ListOptions& options) {
    return {read_text_file(file), path_text(file), alphabet, options};
}

Language load_language(const std::filesystem::path& folder) {
    return parse_language(read_text_file(folder / "language.json"), folder);
}

Layout load_layout(const std::filesystem::path& file, const Alphabet& alphabet) {
    return parse_layout(read_text_file(file), printable_path(file), alphabet);
}

Layout load_adapted_layout(const std::filesystem::path& file, const Alphabet& alphabet) {
    return parse_adapted_layout(read_text_file(file), printable_path(file), alphabet);
}

bool may_never_end(const std::filesystem::path& file) {
    std::error_code unknown;
    return std::filesystem::exists(file, unknown) &&
           (!std::filesystem::is_regular_file(file, unknown) || std::filesystem::is_empty(file, unknown));
}

Definition define(const Language& language, const Word& word) {
    const auto file = language.list_file("definitions", word.size());
    return file ? find_definition(read_text_file(*file), language.alphabet, word) : Definition();
}

}  // namespace inkling::app
