#include "solver/search/families.h"

#include <algorithm>

namespace inkling::solver {
namespace {

// More would cost each guess more time than they save.
constexpr size_t kMostFamilies = 32;

}  // namespace

// Two stems with one hash make a set that is no family. That does no harm: any part of a node bounds it.
void Families::find(const Node& node, size_t least) {
    const WordIndex& word_index = node.table->word_index();
    families_.clear();
    rows_.clear();
    rows_.reserve(node.rows.size() * word_index.length());
    for (int blank = 0; blank < word_index.length(); ++blank) {
        stems_.clear();
        for (const Row row : node.rows) {
            const Spelling& word = word_index.spelling(node.table->word(row));
            std::uint32_t stem = 0;
            for (int place = 0; place < word_index.length(); ++place) {
                stem = (stem + (place == blank ? 0 : word[place])) * 0x9E3779B1U;
            }
            stems_.push_back(std::uint64_t{stem} << 32 | row);
        }
        std::ranges::sort(stems_);
        for (size_t first = 0, end = 0; first < stems_.size(); first = end) {
            while (end < stems_.size() && stems_[end] >> 32 == stems_[first] >> 32) {
                rows_.push_back(static_cast<Row>(stems_[end++]));
            }
            if (end - first >= least && end - first < node.rows.size()) {
                families_.emplace_back(std::span(rows_).last(end - first));
            }
        }
    }
    std::ranges::stable_sort(families_, std::greater(), &std::span<const Row>::size);
    families_.resize(std::min(families_.size(), kMostFamilies));
}

void Families::move_to_front(size_t index) {
    const auto family = families_.begin() + static_cast<std::ptrdiff_t>(index);
    std::rotate(families_.begin(), family, family + 1);
}

bool LossTally::overlaps(std::span<const Row> rows) const {
    return std::ranges::find_first_of(rows, counted_) != rows.end();
}

Cost LossTally::add(std::span<const Row> rows, Cost cost) {
    if (cost >= kLoss) {
        counted_.insert(counted_.end(), rows.begin(), rows.end());
    }
    return losses_in(cost) * kLoss;
}

}  // namespace inkling::solver
