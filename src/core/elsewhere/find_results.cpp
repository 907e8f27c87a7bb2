#include "inkling/core/elsewhere/find_results.h"

#include <set>
#include <utility>

#include "core/elsewhere/result_grid.h"
#include "core/elsewhere/result_header.h"
#include "core/elsewhere/sender.h"

namespace inkling {
namespace {

// Counts it if it has to be skipped.
bool is_usable(const ResultHeader& header, SkippedResults& skipped) {
    if (!header.numbered) {
        skipped.unnumbered += header.result.rows.empty() ? 0 : 1;
        return false;
    }
    if (header.result.sound()) {
        return true;
    }
    ++(header.result.rows.empty() ? skipped.without_grid : skipped.contradictory);
    return false;
}

// A quotation keeps its place only if nothing else has that grid.
void add_quotations(std::vector<SharedResult>& results, std::vector<SharedResult> quoted) {
    if (quoted.empty()) {
        return;
    }
    std::set<std::pair<SharedPuzzle, std::vector<std::string>>> grids;
    for (const SharedResult& result : results) {
        grids.emplace(result.puzzle, result.rows);
    }
    for (SharedResult& result : quoted) {
        if (!grids.contains({result.puzzle, result.rows})) {
            results.push_back(std::move(result));
        }
    }
}

}  // namespace

FoundResults find_results(std::string_view text) {
    FoundResults found;
    std::vector<SharedResult> quoted;
    size_t done = 0;
    for (auto next = find_header(text, 0); next;) {
        ResultHeader header = std::move(*next);
        next = find_header(text, header.end);
        const std::string_view between = text.substr(done, header.begin - done);
        found.skipped.other_games += count_grids(between);

        // No grid reaches past the next header, so nothing is read twice.
        const size_t end = next ? next->begin : text.size();
        done = end - take_grid(text.substr(header.end, end - header.end), header.result).size();
        if (is_usable(header, found.skipped)) {
            const std::string_view line = between.substr(between.rfind('\n') + 1);
            header.result.player = sender_in(line);
            (opens_quotation(line) ? quoted : found.results).push_back(std::move(header.result));
        }
    }
    found.skipped.other_games += count_grids(text.substr(done));
    add_quotations(found.results, std::move(quoted));
    return found;
}

}  // namespace inkling
