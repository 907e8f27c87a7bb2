#pragma once

#include <functional>
#include <string_view>

#include "inkling/core/words/alphabet.h"
#include "inkling/core/words/list_reading.h"

namespace inkling {

// Gets each entry of a list in order. Whether an entry is a word is the receiver's concern.
using EntryReceiver = std::function<void(std::string_view entry, std::string_view clue, int line)>;

// Finds the entries of a decoded word list, however it is laid out (docs/word-lists.md). `name` is for
// errors.
ListReport read_word_list(std::string_view text, std::string_view name, const ListOptions& options,
                          const Alphabet& alphabet, const EntryReceiver& receive);

}  // namespace inkling
