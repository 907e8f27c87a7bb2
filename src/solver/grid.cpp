#include "inkling/solver/grid.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace inkling::solver {

// A large table is several times quicker to touch and to free in huge pages. The advice may be ignored.
std::uint8_t* Grid::allocate(size_t bytes) {
    auto* const cells = static_cast<std::uint8_t*>(::operator new(bytes, kAlignment));
#ifdef __linux__
    constexpr size_t kHugePage = size_t{2} << 20;
    void* start = cells;
    if (std::align(kHugePage, kHugePage, start, bytes) != nullptr) {
        madvise(start, bytes, MADV_HUGEPAGE);
    }
#endif
    return cells;
}

}  // namespace inkling::solver
