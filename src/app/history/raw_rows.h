#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <variant>
#include <vector>

namespace inkling::app {

struct RawRow {
    using Value = std::variant<std::monostate, std::int64_t, std::string_view>;

    std::int64_t key = 0;
    std::vector<Value> values;  // valid during the call that gives them
};

// Finds rows with an integer key and at least `least_columns` by their own shape, anywhere in `bytes`, so it
// needs no header, schema or tree to be sound. The ends of long rows are looked up in `database`, and are
// zeros if they are not there.
void find_raw_rows(std::string_view bytes, std::string_view database, size_t least_columns,
                   const std::function<void(const RawRow&)>& found);

}  // namespace inkling::app
