#include "inkling/solver/node.h"

namespace inkling::solver {

Focus::Focus(const Node& node, Budget& budget) : node_(node) {
    if (!node.allowed.empty()) {
        keep(node.allowed, budget);
    } else if (!node.table->filled()) {
        keep(first_numbers(node.table->columns()), budget);
    }
}

void Focus::keep(std::span<const Column> columns, Budget& budget) {
    table_ = std::make_unique<Table>(*node_.table, node_.rows, columns, budget);
    rows_ = first_numbers(node_.rows.size());
    node_ = {.table = table_.get(), .rows = rows_, .turns = node_.turns, .allowed_key = node_.allowed_key};
}

}  // namespace inkling::solver
