#include <utility>

#include "inkling/solver/solver.h"

namespace inkling::solver {

// Not inline: g++ 12 takes the inlined copies of a stop token for a use after free.
Timetable::Timetable(Limits limits) : limits_(std::move(limits)) {}

Limits Timetable::part(double share) const {
    Limits limits = limits_;
    if (limits.time) {
        limits.time = (*limits.time - (std::chrono::steady_clock::now() - start_)) * share;
    }
    return limits;
}

void Timetable::keep_time_to_wind_up() {
    start_ -= 2 * (std::chrono::steady_clock::now() - start_);
}

}  // namespace inkling::solver
