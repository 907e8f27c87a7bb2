#include <algorithm>
#include <istream>
#include <nlohmann/json.hpp>

#include "core/words/reader/rows.h"
#include "core/words/reader/word_list.h"
#include "inkling/core/base/error.h"
#include "inkling/core/base/json.h"
#include "inkling/core/base/text.h"
#include "inkling/core/base/translate.h"

namespace inkling {
namespace {

// Lets the parser read a text in place, and tells which line it has reached.
class LineCountingBuffer : public std::streambuf {
public:
    explicit LineCountingBuffer(std::string_view text) : counted_(text.data()) {
        char* start = const_cast<char*>(text.data());
        setg(start, start, start + text.size());
    }

    int line() {
        // The parser looks one byte past a number, and that may be the line feed.
        const char* reached = std::max<const char*>(counted_, gptr() - 1);
        line_ += static_cast<int>(std::count(counted_, reached, '\n'));
        counted_ = reached;
        return line_;
    }

private:
    const char* counted_;
    int line_ = 1;
};

// Takes the strings of an array, and of an object only its "word" or "words". It builds no tree, which would
// take many times the file's size.
class JsonEntries : public nlohmann::json_sax<nlohmann::json> {
public:
    JsonEntries(LineCountingBuffer& source, std::string_view name, const EntryReceiver& receive)
        : source_(source), name_(name), receive_(receive) {}

    bool string(string_t& text) override {
        std::string storage;
        return entry(trimmed(plain_punctuation(text, storage)));
    }
    // In brackets, so that they are reported and not taken for the words NULL, TRUE and FALSE.
    bool null() override { return entry("(null)"); }
    bool boolean(bool value) override { return entry(value ? "(true)" : "(false)"); }
    bool number_integer(number_integer_t value) override { return entry(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return entry(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override { return entry(text); }
    bool binary(binary_t& /*bytes*/) override { return true; }

    bool start_array(size_t /*size*/) override {
        // The arrays of a table may hold its header and other columns, and nothing tells them from words.
        if (levels_.back().wanted && levels_.back().is_array) {
            throw misshapen();
        }
        return enter(true);
    }
    bool end_array() override { return leave(); }
    bool start_object(size_t /*size*/) override { return enter(false); }
    bool key(string_t& key) override {
        Level& level = levels_.back();
        level.wanted = level.within_wanted && names_the_words(trimmed(key));
        level.has_words = level.has_words || level.wanted;
        return true;
    }
    bool end_object() override {
        if (levels_.back().within_wanted && !levels_.back().has_words) {
            throw misshapen();
        }
        return leave();
    }
    bool parse_error(size_t /*at*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*fault*/) override {
        return false;
    }

private:
    struct Level {
        bool is_array = false;
        bool within_wanted = true;
        bool wanted = true;
        bool has_words = false;
    };

    Error misshapen() {
        return Error{
            tr(R"({file}: line {line}: expected one array of words, or objects with a "word" or "words")",
               name_, source_.line())};
    }
    bool entry(std::string_view text) {
        if (levels_.back().wanted && !text.empty()) {
            receive_(text, source_.line());
        }
        return true;
    }
    bool enter(bool is_array) {
        const bool wanted = levels_.back().wanted;
        levels_.push_back({.is_array = is_array, .within_wanted = wanted, .wanted = wanted});
        return true;
    }
    bool leave() {
        levels_.pop_back();
        return true;
    }

    LineCountingBuffer& source_;
    std::string_view name_;
    const EntryReceiver& receive_;
    std::vector<Level> levels_{1};
};

// Without comment lines above it, or the fence that a chat or a web page puts around code.
std::string_view bare_json(std::string_view text) {
    constexpr std::string_view kFence = "```";
    text = trimmed(text);
    while (text.starts_with('#') || text.starts_with("//") || text.starts_with(kFence)) {
        take_line(text);
        text = trimmed(text);
    }
    return text.ends_with(kFence) ? text.substr(0, text.size() - kFence.size()) : text;
}

}  // namespace

bool is_json_list(std::string_view text) {
    text = bare_json(text);
    if (!text.starts_with('[') && !text.starts_with('{')) {
        return false;
    }
    // "[Animals]" and "[1] apple" begin lists of text.
    return trimmed(text.substr(1)).find_first_of("\"[]{}") == 0;
}

void read_json_list(std::string_view text, std::string_view name, const EntryReceiver& receive) {
    std::string storage;
    if (const std::string_view json = bare_json(text); json != trimmed(text)) {
        // Empty lines stand in for those above, to keep the line numbers true.
        text = storage.assign(std::count(text.data(), json.data(), '\n'), '\n').append(json);
    }
    check_json(text, name);
    LineCountingBuffer source(text);
    std::istream stream(&source);
    JsonEntries entries(source, name, receive);
    nlohmann::json::sax_parse(stream, &entries);
}

}  // namespace inkling
