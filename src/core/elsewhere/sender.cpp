#include "core/elsewhere/sender.h"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "core/elsewhere/chat_cursor.h"
#include "inkling/core/base/text.h"
#include "inkling/core/elsewhere/shared_result.h"

namespace inkling {
namespace {

using Characters = std::u32string_view;

constexpr size_t kNowhere = Characters::npos;
constexpr size_t kMostBytesBeforeHeader = size_t{1} << 14;
constexpr size_t kLongestStamp = 48;

bool is_any_digit(char32_t character) {
    return digit_value(character).has_value();
}

bool is_small_letter(char32_t character) {
    return (character >= 'a' && character <= 'z') || (character >= U'ß' && character <= U'ÿ');
}

// A variation selector belongs to the emoji before it.
bool is_blank_in_name(char32_t character) {
    return is_any_space(character) || (is_invisible(character) && character != U'\uFE0F');
}

Characters without_start(Characters text, Characters also = U"") {
    while (!text.empty() && (is_blank_in_name(text.front()) || also.find(text.front()) != kNowhere)) {
        text.remove_prefix(1);
    }
    return text;
}

Characters without_edges(Characters text) {
    while (!text.empty() && is_blank_in_name(text.back())) {
        text.remove_suffix(1);
    }
    return without_start(text);
}

// Nothing if there is no ": ".
std::optional<Characters> before_colon(Characters text) {
    for (size_t at = text.find(':'); at != kNowhere && at + 1 < text.size(); at = text.find(':', at + 1)) {
        if (is_any_space(text[at + 1])) {
            return text.substr(0, at);
        }
    }
    return std::nullopt;
}

// Where the first "7:05" has its separator.
size_t find_time(Characters text, Characters separators) {
    for (size_t at = 1; at + 2 < text.size() && at < kLongestStamp; ++at) {
        if (separators.find(text[at]) != kNowhere && is_any_digit(text[at - 1]) &&
            is_any_digit(text[at + 1]) && is_any_digit(text[at + 2])) {
            return at;
        }
    }
    return kNowhere;
}

// After the seconds, the zone and "p. m.".
Characters after_time(Characters text) {
    while (!text.empty() &&
           (is_any_digit(text.front()) || Characters(U":.+").find(text.front()) != kNowhere)) {
        text.remove_prefix(1);
    }
    text.remove_prefix(text == U"Z" || text.starts_with(U"Z ") ? 1 : 0);
    text = without_edges(text);
    for (const Characters half : {U"AM", U"PM", U"am", U"pm", U"a.m.", U"p.m.", U"a. m.", U"p. m.", U"UTC"}) {
        if (text.starts_with(half) && (text.size() == half.size() || !is_letter(text[half.size()]))) {
            return text.substr(half.size());
        }
    }
    return text;
}

// What follows "[3/4/24, 07:12]" or "3/4/24, 07:12 - ".
std::optional<Characters> after_closed_stamp(Characters line) {
    const Characters start = line.substr(0, kLongestStamp);
    if (line.starts_with('[') || line.starts_with('(')) {
        const size_t close = start.find(line.front() == '[' ? U']' : U')');
        if (close != kNowhere && find_time(start.substr(0, close), U":./-") != kNowhere) {
            return without_start(line.substr(close + 1));
        }
    }
    const size_t dash = std::min(start.find(U" - "), start.find(U" – "));
    const Characters stamp = start.substr(0, dash);
    if (dash != kNowhere && find_time(stamp, U":./") != kNowhere && !before_colon(stamp) &&
        (is_any_digit(stamp.front()) || std::ranges::count_if(stamp, is_any_digit) >= 6)) {
        return line.substr(dash + 3);
    }
    return std::nullopt;
}

// "07:12 Maren: ", "Maren (07:12): " or "3/4/24, 07:12: Maren: ". Its head, before ": ", holds a time.
Characters name_beside_time(Characters line, Characters head, size_t time) {
    Characters before = head.substr(0, time);
    while (!before.empty() && is_any_digit(before.back())) {
        before.remove_suffix(1);
    }
    const bool dated = std::ranges::any_of(before, is_any_digit);
    constexpr size_t kShortWeekday = 5;
    if (const Characters after = without_start(after_time(head.substr(time)), U",-–|])"); !after.empty()) {
        return dated || before.size() <= kShortWeekday ? after : U"";
    }
    if (const size_t open = before.find_last_of(U"(["); open != kNowhere || (!dated && !before.empty())) {
        before = without_edges(before.substr(0, open));
        return before.substr(0, before.find_last_not_of(U",-–— ") + 1);
    }
    return before_colon(line.substr(head.size() + 1)).value_or(U"");
}

std::vector<Characters> words_in(Characters text) {
    std::vector<Characters> words;
    while (!(text = without_edges(text)).empty()) {
        words.push_back(text.substr(0, text.find(' ')));
        text.remove_prefix(words.back().size());
    }
    return words;
}

// Without a time beside it, "got it at last" could be taken for a name.
bool reads_as_remark(Characters head) {
    static constexpr std::array<Characters, 16> kLabels{
        U"subject", U"re",     U"fwd",     U"fw",   U"ps",     U"edit",  U"today",   U"today's",
        U"today’s", U"todays", U"finally", U"mine", U"result", U"score", U"results", U"yesterday"};
    static constexpr std::array<Characters, 14> kInNames{U"van", U"von", U"de",  U"der", U"den",
                                                         U"da",  U"di",  U"del", U"la",  U"le",
                                                         U"al",  U"bin", U"and", U"the"};
    const auto words = words_in(head);
    if (words.empty() || head.size() > kMostNameCharacters) {
        return true;
    }
    std::u32string last(words.back());
    std::ranges::transform(last, last.begin(), [](char32_t c) { return c >= 'A' && c <= 'Z' ? c + 32 : c; });
    const auto plain_words = std::ranges::count_if(words, [](Characters word) {
        word.remove_suffix(word.ends_with(',') || word.ends_with('!') ? 1 : 0);
        return !word.empty() && std::ranges::all_of(word, is_small_letter) &&
               std::ranges::find(kInNames, word) == kInNames.end();
    });
    const bool has_clauses = head.find(U", ") != kNowhere;
    return std::ranges::find(kLabels, Characters(last)) != kLabels.end() ||
           (plain_words >= 2 && words.size() >= 3) || (plain_words >= 1 && has_clauses);
}

// A field of JSON or a style of HTML has ": " too.
bool is_markup(Characters line) {
    return line.find(U"\": \"") != kNowhere || line.find(U"\":\"") != kNowhere ||
           (line.find(U"=\"") != kNowhere && without_edges(line).ends_with('>'));
}

Characters name_in(Characters line) {
    if (const auto rest = after_closed_stamp(line)) {
        return before_colon(*rest).value_or(U"");
    }
    const auto head = before_colon(line);
    if (!head || is_markup(line)) {
        return U"";
    }
    if (const size_t time = find_time(*head, U":"); time != kNowhere) {
        return name_beside_time(line, *head, time);
    }
    return reads_as_remark(*head) ? U"" : *head;
}

}  // namespace

std::string sender_in(std::string_view before) {
    const std::u32string line = from_utf8(before.substr(0, kMostBytesBeforeHeader));
    Characters name = without_edges(name_in(without_start(line, U">")));
    // So is somebody shown who is not among the contacts.
    if (name.size() > 2 && name.front() == '~' && is_any_space(name[1])) {
        name.remove_prefix(2);
    }
    std::u32string kept(name.substr(0, kMostNameCharacters));
    std::erase(kept, U'\0');
    return to_utf8(kept);
}

bool opens_quotation(std::string_view before) {
    const std::string_view text = trimmed(before);
    const auto ends_text = [text](std::string_view mark) { return text.ends_with(mark); };
    return text.starts_with('>') || text.ends_with(": >") ||
           (text.ends_with(" \"") && !text.ends_with(": \"")) ||
           std::ranges::any_of(std::array{"“", "„", "«", "«\u00A0", "‘", "「"}, ends_text);
}

}  // namespace inkling
