// The vector loops that mark and select guesses. Part of kernels.cpp, which includes it once for each target.

HWY_BEFORE_NAMESPACE();
namespace inkling::solver::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Adds 1 in the chosen lanes.
template <typename Vector, typename Mask>
HWY_INLINE Vector count_if(Vector counts, Mask chosen) {
    return hn::IfThenElse(chosen, hn::Add(counts, hn::Set(hn::DFromV<Vector>(), 1)), counts);
}

// A letter is yellow if the secret has more copies of it, greens aside, than the guess has before it.
template <typename Vector, size_t Length>
HWY_INLINE Vector marks_of(const std::array<Vector, Length>& guess,
                           const std::array<Vector, Length>& secret) {
    const hn::DFromV<Vector> lanes;
    const hn::RebindToSigned<decltype(lanes)> signed_lanes;
    std::array<Vector, Length> spare;
    std::array<Vector, Length> asking;
    HWY_UNROLL(10)
    for (size_t place = 0; place < Length; ++place) {
        const auto green = hn::Eq(guess[place], secret[place]);
        spare[place] = hn::IfThenZeroElse(green, secret[place]);
        asking[place] = hn::IfThenZeroElse(green, guess[place]);
    }
    Vector code = hn::Zero(lanes);
    HWY_UNROLL(10)
    for (size_t place = 0; place < Length; ++place) {
        Vector copies = hn::Zero(lanes);
        Vector taken = hn::Zero(lanes);
        HWY_UNROLL(10)
        for (size_t other = 0; other < Length; ++other) {
            if (other != place) {
                copies = count_if(copies, hn::Eq(guess[place], spare[other]));
            }
            if (other < place) {
                taken = count_if(taken, hn::Eq(guess[place], asking[other]));
            }
        }
        const auto yellow = hn::Gt(hn::BitCast(signed_lanes, copies), hn::BitCast(signed_lanes, taken));
        const Vector mark =
            hn::IfThenElse(hn::Eq(guess[place], secret[place]), hn::Set(lanes, 2),
                           hn::IfThenElseZero(hn::RebindMask(lanes, yellow), hn::Set(lanes, 1)));
        code = hn::Add(hn::Add(code, code), hn::Add(code, mark));
    }
    return code;
}

// The length is a constant, so that the loops over places unroll.
template <typename Cell, size_t Length>
void score_range(const Grid& letters, ColumnRange guesses, std::span<const LetterCode> secret,
                 Cell* patterns) {
    if constexpr (Length > 1) {
        if (secret.size() < Length) {
            return score_range<Cell, Length - 1>(letters, guesses, secret, patterns);
        }
    }
    const hn::CappedTag<Cell, Grid::kBlock> lanes;
    std::array<hn::Vec<decltype(lanes)>, Length> hidden;
    std::array<const Cell*, Length> places{};
    for (Row place = 0; place < Length; ++place) {
        hidden[place] = hn::Set(lanes, static_cast<Cell>(secret[place]));
        places[place] = letters.row<Cell>(place) + guesses.first;
    }
    for (size_t column = 0; column < guesses.count; column += hn::Lanes(lanes)) {
        decltype(hidden) played;
        HWY_UNROLL(10)
        for (size_t place = 0; place < Length; ++place) {
            played[place] = hn::Load(lanes, places[place] + column);
        }
        hn::Store(marks_of(played, hidden), lanes, patterns + column);
    }
}

inline void score_in_lanes(const Grid& letters, ColumnRange guesses, std::span<const LetterCode> secret,
                           Grid& patterns, Row row) {
    if (letters.wide()) {
        score_range<std::uint16_t, kMaxLength>(letters, guesses, secret, patterns.row<std::uint16_t>(row));
    } else {
        score_range<std::uint8_t, 5>(letters, guesses, secret, patterns.row<std::uint8_t>(row));
    }
}

HWY_INLINE void take_step(const CopyPlan::Step& step, const std::uint8_t* source, std::uint8_t* target) {
#if HWY_TARGET == HWY_SCALAR
    std::ranges::transform(step.order, target + step.to,
                           [window = source + step.from](std::uint8_t place) { return window[place]; });
#else
    const hn::Full128<std::uint8_t> lanes;
    const auto window = hn::Load(lanes, source + step.from);
    hn::StoreU(hn::TableLookupBytes(window, hn::LoadU(lanes, step.order.data())), lanes, target + step.to);
#endif
}

// A few rows abreast, which read each step once and wait for memory together.
inline void copy_in_lanes(const CopyPlan& plan, const Grid& from, std::span<const Row> rows, Grid& to,
                          Row first) {
    constexpr size_t kAbreast = 5;
    for (size_t done = 0; done < rows.size(); done += kAbreast) {
        std::array<const std::uint8_t*, kAbreast> sources{};
        std::array<std::uint8_t*, kAbreast> targets{};
        for (size_t row = 0; row < kAbreast; ++row) {
            const size_t index = std::min(done + row, rows.size() - 1);
            sources[row] = from.row<std::uint8_t>(rows[index]);
            targets[row] = to.row<std::uint8_t>(static_cast<Row>(first + index));
        }
        for (const CopyPlan::Step& stored : plan.steps) {
            const CopyPlan::Step step = stored;
            HWY_UNROLL(5)
            for (size_t row = 0; row < kAbreast; ++row) {
                take_step(step, sources[row], targets[row]);
            }
        }
        for (size_t row = 0; row < kAbreast; ++row) {
            std::ranges::transform(plan.last_from, targets[row] + plan.last_to,
                                   [source = sources[row]](std::uint32_t byte) { return source[byte]; });
        }
    }
}

// Appends the chosen lanes' columns, short of the padding that begins at `end`.
template <typename Lanes>
HWY_INLINE void append_chosen(Lanes lanes, hn::Mask<Lanes> chosen, Column first, Column end,
                              std::vector<Column>& found) {
    if (hn::AllFalse(lanes, chosen)) {
        return;
    }
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(lanes, chosen, bytes.data());
    static_assert(std::endian::native == std::endian::little);
    for (auto bits = std::bit_cast<std::uint64_t>(bytes); bits != 0; bits &= bits - 1) {
        if (const Column column = first + std::countr_zero(bits); column < end) {
            found.push_back(column);
        }
    }
}

template <typename Cell>
void find_value(const Cell* cells, Column end, int value, std::vector<Column>& found) {
    const hn::CappedTag<Cell, Grid::kBlock> lanes;
    const auto wanted = hn::Set(lanes, static_cast<Cell>(value));
    for (Column first = 0; first < end; first += hn::Lanes(lanes)) {
        append_chosen(lanes, hn::Eq(hn::Load(lanes, cells + first), wanted), first, end, found);
    }
}

inline void find_equal_in_lanes(const Grid& grid, Column end, int value, std::vector<Column>& found) {
    found.clear();
    if (grid.wide()) {
        find_value(grid.row<std::uint16_t>(0), end, value, found);
    } else {
        find_value(grid.row<std::uint8_t>(0), end, value, found);
    }
}

// What the mark at one place demands of later guesses.
struct Demand {
    LetterCode letter = 0;
    bool here = false;
    bool not_here = false;
    int fewest = 0;
    bool no_more = false;
};

inline Demand demand_at(int place, const Spelling& guess, std::span<const Colour> marks, bool ultra) {
    Demand demand{.letter = guess[place], .here = marks[place] == Colour::correct};
    demand.not_here = ultra && !demand.here;
    demand.no_more = ultra && marks[place] == Colour::absent;
    for (size_t other = 0; other < marks.size(); ++other) {
        demand.fewest += guess[other] == demand.letter && marks[other] != Colour::absent ? 1 : 0;
    }
    return demand;
}

// Nonzero in the lanes whose guess breaks the demand.
template <typename Vector, size_t Length>
HWY_INLINE Vector breaches(const std::array<Vector, Length>& guess, Vector at_place, const Demand& demand) {
    const hn::DFromV<Vector> lanes;
    using Cell = hn::TFromV<Vector>;
    const auto letter = hn::Set(lanes, static_cast<Cell>(demand.letter));
    const auto fewest = hn::Set(lanes, static_cast<Cell>(demand.fewest));
    auto copies = hn::Zero(lanes);
    HWY_UNROLL(10)
    for (const Vector& other : guess) {
        copies = count_if(copies, hn::Eq(other, letter));
    }
    const auto faults = demand.no_more ? hn::Xor(fewest, copies) : hn::SaturatedSub(fewest, copies);
    const auto same = hn::Eq(at_place, letter);
    if (demand.here) {
        return count_if(faults, hn::Not(same));
    }
    return demand.not_here ? count_if(faults, same) : faults;
}

template <typename Cell, size_t Length>
void find_meeting(const Grid& letters, Column end, std::span<const Demand> demands,
                  std::vector<Column>& found) {
    if constexpr (Length > 1) {
        if (demands.size() < Length) {
            return find_meeting<Cell, Length - 1>(letters, end, demands, found);
        }
    }
    const hn::CappedTag<Cell, Grid::kBlock> lanes;
    std::array<const Cell*, Length> places{};
    std::array<Row, Length> binding{};
    size_t count = 0;
    for (Row place = 0; place < Length; ++place) {
        places[place] = letters.row<Cell>(place);
        if (demands[place].fewest > 0 || demands[place].no_more) {
            binding[count++] = place;
        }
    }
    for (Column first = 0; first < end; first += hn::Lanes(lanes)) {
        std::array<hn::Vec<decltype(lanes)>, Length> guess;
        HWY_UNROLL(10)
        for (size_t place = 0; place < Length; ++place) {
            guess[place] = hn::Load(lanes, places[place] + first);
        }
        auto faults = hn::Zero(lanes);
        for (const Row place : std::span(binding).first(count)) {
            faults = hn::Or(faults, breaches(guess, hn::Load(lanes, places[place] + first), demands[place]));
        }
        append_chosen(lanes, hn::Eq(faults, hn::Zero(lanes)), first, end, found);
    }
}

inline void find_allowed_in_lanes(const Grid& letters, Column end, const Spelling& guess, Pattern marks,
                                  bool ultra, std::vector<Column>& found) {
    const auto length = static_cast<size_t>(marks.size());
    std::array<Colour, kMaxLength> colours{};
    for (int place = 0; place < marks.size(); ++place) {
        colours[place] = marks[place];
    }
    std::array<Demand, kMaxLength> demands;
    for (int place = 0; place < marks.size(); ++place) {
        demands[place] = demand_at(place, guess, {colours.data(), length}, ultra);
    }
    found.clear();
    if (letters.wide()) {
        find_meeting<std::uint16_t, kMaxLength>(letters, end, {demands.data(), length}, found);
    } else {
        find_meeting<std::uint8_t, 5>(letters, end, {demands.data(), length}, found);
    }
}

}  // namespace inkling::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
