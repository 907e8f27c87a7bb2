#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace inkling {

// Gets each entry of a list with its line, in order. Whether an entry is a word is the receiver's concern.
using EntryReceiver = std::function<void(std::string_view entry, int line)>;

// Finds the entries of a decoded word list, however it is laid out (docs/word-lists.md).
// Returns notes on the lines that it passed over. `name` is for errors.
std::vector<std::string> read_word_list(std::string_view text, std::string_view name,
                                        const EntryReceiver& receive);

bool is_json_list(std::string_view text);
void read_json_list(std::string_view text, std::string_view name, const EntryReceiver& receive);

// True for the name of the column, or the JSON member, that holds the words.
bool names_the_words(std::string_view text);

}  // namespace inkling
