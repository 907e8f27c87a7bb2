#include "solver/table/copy_plan.h"

#include <algorithm>

namespace inkling::solver {

CopyPlan::CopyPlan(std::span<const Column> columns, bool wide) {
    const int shift = wide ? 1 : 0;
    const auto source_of = [&](std::uint32_t byte) {
        return (columns[std::min<size_t>(byte >> shift, columns.size() - 1)] << shift) + (byte & shift);
    };
    last_to = (Grid::padded(columns.size()) << shift) - kWindow;
    steps.reserve(last_to / 4);
    for (std::uint32_t byte = 0; byte < last_to;) {
        Step& step = steps.emplace_back();
        step.from = source_of(byte) / kWindow * kWindow;
        step.to = byte;
        for (std::uint8_t& place : step.order) {
            const std::uint32_t offset = source_of(byte) - step.from;
            if (offset >= kWindow) {
                break;
            }
            place = static_cast<std::uint8_t>(offset);
            ++byte;
        }
    }
    for (std::uint32_t byte = 0; byte < kWindow; ++byte) {
        last_from[byte] = source_of(last_to + byte);
    }
}

}  // namespace inkling::solver
