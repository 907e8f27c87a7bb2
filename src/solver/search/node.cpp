#include "solver/search/node.h"

namespace inkling::solver {

Focus::Focus(const Node& node, Budget& budget, int threads) : node_(node) {
    if (!node.allowed.empty()) {
        keep(node.allowed, budget, threads);
    } else if (!node.table->filled()) {
        keep(first_numbers(node.table->columns()), budget, threads);
    }
}

void Focus::keep(std::span<const Column> columns, Budget& budget, int threads) {
    table_ = std::make_unique<Table>(*node_.table, node_.rows, columns, budget, threads);
    rows_ = first_numbers(node_.rows.size());
    node_ = {.table = table_.get(), .rows = rows_, .turns = node_.turns, .allowed_key = node_.allowed_key};
}

}  // namespace inkling::solver
