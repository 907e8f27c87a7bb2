#pragma once

#include <functional>

#include "core/words/reader/plan.h"
#include "core/words/reader/word_list.h"

namespace inkling {

// Turns the rows that `read_rows` gives into entries as a plan says, and names what it skips.
ListReport read_entries(const std::function<void(const RowReceiver&)>& read_rows, const ListPlan& plan,
                        const Terms& terms, const EntryReceiver& receive);

}  // namespace inkling
