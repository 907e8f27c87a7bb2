#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "solver/table/table.h"

namespace inkling::solver {

// A position inside the search. It owns nothing.
struct Node {
    const Table* table = nullptr;
    std::span<const Row> rows;  // the possible secrets, rising
    int turns = 0;              // those left
    // The guesses that the rules allow, rising; empty when they allow the whole table.
    std::span<const Column> allowed{};
    // Stands for the allowed guesses in the cache.
    std::uint64_t allowed_key = 0;

    [[nodiscard]] std::int64_t size() const { return static_cast<std::int64_t>(rows.size()); }
};

// The same position on a table that is fit to be scanned: filled if there is room, and with no guess
// that the rules bar. It builds one only if it must.
class Focus {
public:
    Focus(const Node& node, Budget& budget, int threads = 1);
    Focus(const Focus&) = delete;
    Focus& operator=(const Focus&) = delete;

    [[nodiscard]] const Node& node() const { return node_; }
    // Moves to a new table with only these of the present one's columns.
    void keep(std::span<const Column> columns, Budget& budget, int threads = 1);

private:
    std::unique_ptr<Table> table_;
    std::vector<Row> rows_;
    Node node_;
};

}  // namespace inkling::solver
