// The vector loops that count a guess's groups by sorting its patterns. Part of kernels.cpp, which includes
// it once for each target.

HWY_BEFORE_NAMESPACE();
namespace inkling::solver::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Rows are sorted in runs of this many, since two runs fill the registers.
constexpr size_t kRun = 8;
constexpr size_t kMostSorted = 1024;

// Two places of a sorting network. The lesser value goes to the first.
struct Exchange {
    std::uint16_t low = 0;
    std::uint16_t high = 0;
};

// Visits the exchanges of Batcher's odd-even merge sort, for `count` values that are already sorted in runs.
template <typename Visit>
constexpr void for_each_exchange(size_t count, size_t run, Visit visit) {
    for (; run < count; run *= 2) {
        for (size_t gap = run; gap > 0; gap /= 2) {
            for (size_t low = gap & (run - 1); low + gap < count; ++low) {
                const bool leads = ((low & gap) == 0) == (gap == run);
                if (leads && (low ^ (low + gap)) < 2 * run) {
                    visit(Exchange{static_cast<std::uint16_t>(low), static_cast<std::uint16_t>(low + gap)});
                }
            }
        }
    }
}

template <size_t Exchanges>
constexpr std::array<Exchange, Exchanges> network_of(size_t count, size_t run) {
    std::array<Exchange, Exchanges> network;
    size_t next = 0;
    for_each_exchange(count, run, [&](Exchange exchange) { network.at(next++) = exchange; });
    return network;
}

constexpr auto kSortOneRun = network_of<19>(kRun, 1);
constexpr auto kMergeTwoRuns = network_of<25>(2 * kRun, kRun);

template <typename Vector, size_t Count, size_t Exchanges>
HWY_INLINE void pass_through(const std::array<Exchange, Exchanges>& network,
                             std::array<Vector, Count>& values) {
    HWY_UNROLL(25)
    for (size_t step = 0; step < Exchanges; ++step) {
        const Vector low = values[network[step].low];
        const Vector high = values[network[step].high];
        values[network[step].low] = hn::Min(low, high);
        values[network[step].high] = hn::Max(low, high);
    }
}

// Leaves the lesser half of two sorted runs in `low`, and the greater in `high`.
template <typename Vector>
HWY_INLINE void merge_runs(Vector* low, Vector* high) {
    std::array<Vector, 2 * kRun> both;
    HWY_UNROLL(8)
    for (size_t index = 0; index < kRun; ++index) {
        both[index] = low[index];
        both[kRun + index] = high[index];
    }
    pass_through(kMergeTwoRuns, both);
    HWY_UNROLL(8)
    for (size_t index = 0; index < kRun; ++index) {
        low[index] = both[index];
        high[index] = both[kRun + index];
    }
}

// Sorts each lane's patterns and counts the steps up. The rows are whole runs, and `merges` sorts those.
template <typename Lanes, typename Cell>
HWY_INLINE hn::Vec<Lanes> count_by_sorting(Lanes lanes, std::span<const Cell* const> rows, size_t column,
                                           std::span<const Exchange> merges) {
    std::array<hn::Vec<Lanes>, kMostSorted> sorted;
    for (size_t first = 0; first < rows.size(); first += kRun) {
        std::array<hn::Vec<Lanes>, kRun> run;
        HWY_UNROLL(8)
        for (size_t index = 0; index < kRun; ++index) {
            run[index] = hn::Load(lanes, rows[first + index] + column);
            // The processor cannot follow so many rows by itself.
            hwy::Prefetch(rows[first + index] + column + Grid::kBlock);
        }
        pass_through(kSortOneRun, run);
        HWY_UNROLL(8)
        for (size_t index = 0; index < kRun; ++index) {
            sorted[first + index] = run[index];
        }
    }
    for (const Exchange merge : merges) {
        merge_runs(&sorted[merge.low * kRun], &sorted[merge.high * kRun]);
    }
    const auto one = hn::Set(lanes, 1);
    auto count = one;
    auto last = sorted[0];
    for (size_t first = 0; first < rows.size(); first += kRun) {
        HWY_UNROLL(8)
        for (size_t index = 0; index < kRun; ++index) {
            count = count + hn::Min(one, sorted[first + index] - last);
            last = sorted[first + index];
        }
    }
    return count;
}

}  // namespace inkling::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
