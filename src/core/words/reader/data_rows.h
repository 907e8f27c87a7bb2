#pragma once

#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/words/reader/data_tokens.h"
#include "core/words/reader/rows.h"
#include "core/words/reader/terms.h"

namespace inkling {

// True for JSON, for lines of JSON, and for a list in a program's source.
bool is_data(std::string_view text);

// Reads those as rows. A record is a row whose keys name its columns, and each text of a named array is a
// row with one cell in that name's column. The first columns have no name: they hold a map's keys and values,
// and the places of an array within an array.
class DataRows {
public:
    // This and `read` throw an Error that begins with `name` for data that is damaged or nested too deep.
    DataRows(std::string_view text, std::string_view name, const Terms& terms);

    // The cells stay valid while this object lives.
    void read(const RowReceiver& receive);
    // Of the columns met so far.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

private:
    // Where a bracket stands.
    struct Place {
        std::string_view name;
        int depth = 0;
        bool in_array = false;
        bool aside = false;  // beside the member that holds the words, so that its own keys do not count
    };
    using Members = std::vector<std::pair<DataToken, DataToken>>;

    void read_bracket(const Place& place);
    void give_members(const Members& members, const Place& place, bool has_brackets);
    DataToken take_within();
    bool names_words(std::string_view key);
    size_t column_named(std::string_view name);
    void put(Row& row, size_t column, const DataToken& token);

    std::string_view text_;
    std::string_view name_;
    const Terms* terms_;
    DataTokens tokens_;
    const RowReceiver* receive_ = nullptr;
    std::vector<std::string> names_;
    std::map<std::string_view, bool> word_keys_;
    std::deque<std::string> made_;  // the texts that the file does not hold as they are
};

}  // namespace inkling
