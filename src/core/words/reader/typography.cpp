#include "core/words/reader/typography.h"

#include <utf8proc.h>

#include <optional>

#include "inkling/core/base/text.h"

namespace inkling {
namespace {

std::optional<std::string_view> plain_form(char32_t character, bool punctuation) {
    const auto among = [character](std::u32string_view set) {
        return set.find(character) != std::u32string_view::npos;
    };
    if (is_letter(character)) {
        return std::nullopt;
    }
    if (among(U"\v\f\u0085\u2028\u2029")) {
        return "\n";
    }
    if (among(U"，、،；")) {
        return ",";
    }
    // Word's own bullets are in a private range.
    if (among(U"•◦▪‣●○■□☐☑✓➢\uF0B7\uF0A7") || (punctuation && among(U"–—"))) {
        return "-";
    }
    if (punctuation && among(U"“”„«»")) {
        return "\"";
    }
    if (punctuation && among(U"‘’‚")) {
        return "'";
    }
    switch (utf8proc_category(static_cast<utf8proc_int32_t>(character))) {
    case UTF8PROC_CATEGORY_ZS:
        return " ";
    case UTF8PROC_CATEGORY_CF:
        return "";
    default:
        return std::nullopt;
    }
}

std::string_view with_plain_forms(std::string_view text, bool punctuation, std::string& storage) {
    size_t copied = 0;
    for (size_t at = 0; at < text.size();) {
        if (static_cast<unsigned char>(text[at]) < 0x80 && text[at] != '\v' && text[at] != '\f') {
            ++at;
            continue;
        }
        std::string_view rest = text.substr(at);
        const auto replacement = plain_form(take_character(rest), punctuation);
        const size_t next = text.size() - rest.size();
        if (replacement) {
            storage.append(text, copied, at - copied).append(*replacement);
            copied = next;
        }
        at = next;
    }
    return copied == 0 ? text : storage.append(text, copied);
}

}  // namespace

std::string_view plain_spacing(std::string_view text, std::string& storage) {
    return with_plain_forms(text, false, storage);
}

std::string_view plain_punctuation(std::string_view text, std::string& storage) {
    return with_plain_forms(text, true, storage);
}

}  // namespace inkling
