// The vector loops that count a guess's groups. Part of kernels.cpp, which includes it once for each target.

HWY_BEFORE_NAMESPACE();
namespace inkling::solver::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Comparing every pair of rows is the quickest way up to so many rows.
constexpr size_t kMostPaired = 12;

// Counts the rows that differ from every earlier one, four rows at a time.
template <typename Lanes, typename Cell>
HWY_INLINE hn::Vec<Lanes> count_by_pairs(Lanes lanes, std::span<const Cell* const> rows, size_t column) {
    std::array<hn::Vec<Lanes>, kMostPaired> earlier;
    const auto one = hn::Set(lanes, 1);
    auto count = hn::Zero(lanes);
    for (size_t row = 0; row < rows.size(); row += 4) {
        const auto a = earlier[row] = hn::Load(lanes, rows[row] + column);
        const auto b = earlier[row + 1] = hn::Load(lanes, rows[row + 1] + column);
        const auto c = earlier[row + 2] = hn::Load(lanes, rows[row + 2] + column);
        const auto d = earlier[row + 3] = hn::Load(lanes, rows[row + 3] + column);
        // Each stays 1 until its row meets an equal.
        auto new_a = one;
        auto new_b = hn::Min(one, b ^ a);
        auto new_c = hn::Min(hn::Min(one, c ^ a), c ^ b);
        auto new_d = hn::Min(hn::Min(one, d ^ a), hn::Min(d ^ b, d ^ c));
        for (size_t other = 0; other < row; ++other) {
            new_a = hn::Min(new_a, a ^ earlier[other]);
            new_b = hn::Min(new_b, b ^ earlier[other]);
            new_c = hn::Min(new_c, c ^ earlier[other]);
            new_d = hn::Min(new_d, d ^ earlier[other]);
        }
        count = count + (new_a + new_b) + (new_c + new_d);
    }
    return count;
}

template <typename Lanes>
HWY_INLINE int greatest_lane(Lanes lanes, hn::Vec<Lanes> values) {
    std::array<hn::TFromD<Lanes>, Grid::kBlock> cells{};
    hn::StoreU(values, lanes, cells.data());
    hn::TFromD<Lanes> greatest = 0;
    for (const auto cell : cells) {
        greatest = std::max(greatest, cell);
    }
    return greatest;
}

template <typename Cell>
GroupCounts count_few(const Grid& patterns, std::span<const Row> rows, ColumnRange columns, Cell* counts) {
    const bool paired = rows.size() <= kMostPaired;
    // Repeating the last row to fill a four or a run adds no group.
    const size_t filled = paired ? (rows.size() + 3) / 4 * 4 : (rows.size() + kRun - 1) / kRun * kRun;
    std::array<const Cell*, kMostSorted> starts;
    for (size_t row = 0; row < filled; ++row) {
        starts[row] = patterns.row<Cell>(rows[std::min(row, rows.size() - 1)]) + columns.first;
    }
    const std::span<const Cell* const> cells(starts.data(), filled);
    std::vector<Exchange> merges;
    for_each_exchange(filled / kRun, 1, [&](Exchange merge) { merges.push_back(merge); });
    const hn::CappedTag<Cell, Grid::kBlock> lanes;
    // There are fewer patterns than a cell has values.
    const auto all_apart =
        hn::Set(lanes, static_cast<Cell>(std::min<size_t>(rows.size(), std::numeric_limits<Cell>::max())));
    auto most = hn::Zero(lanes);
    for (Column column = 0; column < columns.count; column += hn::Lanes(lanes)) {
        const auto count =
            paired ? count_by_pairs(lanes, cells, column) : count_by_sorting(lanes, cells, column, merges);
        hn::Store(count, lanes, counts + column);
        if (!hn::AllFalse(lanes, hn::Eq(count, all_apart))) {
            return {static_cast<int>(rows.size()), static_cast<Column>(column + hn::Lanes(lanes))};
        }
        most = hn::Max(most, count);
    }
    return {greatest_lane(lanes, most), columns.count};
}

// Without vectors: a few columns at a time, each noting for every pattern when it last had it.
template <typename Cell>
GroupCounts count_by_stamps(const Grid& patterns, std::span<const Row> rows, ColumnRange columns,
                            Cell* counts) {
    constexpr Column kAbreast = 4;
    std::vector<std::array<std::uint16_t, kAbreast>> stamps(size_t{1} << (8 * sizeof(Cell)));
    std::vector<std::array<Cell, Grid::kBlock>> block(rows.size());
    int most = 0;
    for (Column column = 0; column < columns.count; column += kAbreast) {
        const Column within = column % Grid::kBlock;
        for (size_t index = 0; within == 0 && index < rows.size(); ++index) {
            std::copy_n(patterns.row<Cell>(rows[index]) + columns.first + column, Grid::kBlock,
                        block[index].begin());
        }
        const auto now = static_cast<std::uint16_t>(column / kAbreast + 1);
        std::array<int, kAbreast> found{};
        for (const auto& cells : block) {
            HWY_UNROLL(4)
            for (Column lane = 0; lane < kAbreast; ++lane) {
                found[lane] += std::exchange(stamps[cells[within + lane]][lane], now) != now ? 1 : 0;
            }
        }
        std::ranges::copy(found, counts + column);
        most = std::max(most, std::ranges::max(found));
    }
    return {most, columns.count};
}

#if HWY_TARGET != HWY_SCALAR

using ByteLanes = hn::CappedTag<std::uint8_t, Grid::kBlock>;
using Bytes = hn::Vec<ByteLanes>;

// A pattern's bit in a set of 32, spread over four vectors, and its top three bits, which choose the set.
struct PatternBit {
    std::array<Bytes, 4> bit;
    Bytes set;
};

HWY_INLINE PatternBit bit_of(Bytes pattern) {
    const ByteLanes lanes;
    alignas(16) static constexpr std::array<std::uint8_t, 32> kBits = {
        1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128};
    const Bytes low = pattern & hn::Set(lanes, 15);
    const Bytes first = hn::TableLookupBytes(hn::LoadDup128(lanes, kBits.data()), low);
    const Bytes second = hn::TableLookupBytes(hn::LoadDup128(lanes, kBits.data() + 8), low);
    const auto upper = hn::TestBit(pattern, hn::Set(lanes, 16));
    return {{hn::IfThenZeroElse(upper, first), hn::IfThenZeroElse(upper, second),
             hn::IfThenElseZero(upper, first), hn::IfThenElseZero(upper, second)},
            pattern & hn::Set(lanes, 0xE0)};
}

// Counts the distinct patterns from `base` to `base` + 127, as a bit for each in sixteen vectors.
HWY_INLINE Bytes count_half(const Grid& patterns, std::span<const Row> rows, Column column, int base) {
    const ByteLanes lanes;
    std::array<Bytes, 16> seen;
    HWY_UNROLL(16)
    for (Bytes& bits : seen) {
        bits = hn::Zero(lanes);
    }
    for (const Row row : rows) {
        const PatternBit pattern = bit_of(hn::Load(lanes, patterns.row<std::uint8_t>(row) + column));
        HWY_UNROLL(4)
        for (int set = 0; set < 4; ++set) {
            const Bytes chosen = hn::VecFromMask(lanes, hn::Eq(pattern.set, hn::Set(lanes, base + 32 * set)));
            HWY_UNROLL(4)
            for (int part = 0; part < 4; ++part) {
                seen[4 * set + part] = hn::OrAnd(seen[4 * set + part], chosen, pattern.bit[part]);
            }
        }
    }
    Bytes count = hn::Zero(lanes);
    HWY_UNROLL(16)
    for (const Bytes& bits : seen) {
        count = count + hn::PopulationCount(bits);
    }
    return count;
}

inline GroupCounts count_many(const Grid& patterns, std::span<const Row> rows, ColumnRange columns,
                              std::uint8_t* counts) {
    const ByteLanes lanes;
    Bytes most = hn::Zero(lanes);
    for (Column column = 0; column < columns.count; column += hn::Lanes(lanes)) {
        const Column from = columns.first + column;
        const Bytes count = count_half(patterns, rows, from, 0) + count_half(patterns, rows, from, 128);
        hn::Store(count, lanes, counts + column);
        most = hn::Max(most, count);
    }
    return {greatest_lane(lanes, most), columns.count};
}

#else

inline GroupCounts count_many(const Grid& patterns, std::span<const Row> rows, ColumnRange columns,
                              std::uint8_t* counts) {
    return count_by_stamps(patterns, rows, columns, counts);
}

#endif

inline GroupCounts count_in_lanes(const Grid& patterns, std::span<const Row> rows, ColumnRange columns,
                                  Grid& counts, Column to) {
    if (patterns.wide()) {
        auto* const cells = counts.row<std::uint16_t>(0) + to;
        return rows.size() <= kMostSorted ? count_few(patterns, rows, columns, cells)
                                          : count_by_stamps(patterns, rows, columns, cells);
    }
    auto* const cells = counts.row<std::uint8_t>(0) + to;
    return rows.size() <= kMostSorted ? count_few(patterns, rows, columns, cells)
                                      : count_many(patterns, rows, columns, cells);
}

inline std::uint64_t least_with_missing_bits(std::span<const std::uint64_t> records,
                                             std::span<const std::uint64_t> bits) {
    std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
    for (size_t first = 0; first < records.size(); first += bits.size() + 1) {
        std::uint64_t sum = records[first];
        HWY_UNROLL(4)
        for (size_t index = 0; index < bits.size(); ++index) {
            sum += hwy::PopCount(bits[index] & ~records[first + 1 + index]);
        }
        least = std::min(least, sum);
    }
    return least;
}

}  // namespace inkling::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
