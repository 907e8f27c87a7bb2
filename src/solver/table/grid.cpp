#include "solver/table/grid.h"

#include <sys/mman.h>

#include <new>

namespace inkling::solver {
namespace {

// Grids of this size come straight from the system, since the heap would keep their memory once freed.
constexpr size_t kMappedBytes = size_t{4} << 20;

void* map_pages(size_t bytes) {
    void* const memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) {
        throw std::bad_alloc();
    }
#ifdef MADV_HUGEPAGE
    // Huge pages are quicker to touch and to free. The advice may be ignored.
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    return memory;
}

}  // namespace

// Aligned by hand: glibc's aligned allocation is poor at reusing freed blocks, so the heap would keep
// growing.
Grid::Grid(size_t rows, size_t columns, bool wide) : stride_(row_bytes(columns, wide)), wide_(wide) {
    size_t bytes = rows * stride_ + kBlock;
    void* start = bytes < kMappedBytes ? ::operator new(bytes) : map_pages(bytes);
    const Release release{start, bytes};
    cells_ = {static_cast<std::uint8_t*>(std::align(kBlock, rows * stride_, start, bytes)), release};
}

void Grid::Release::operator()(std::uint8_t* /*cells*/) const {
    if (bytes < kMappedBytes) {
        ::operator delete(memory);
    } else {
        munmap(memory, bytes);
    }
}

}  // namespace inkling::solver
