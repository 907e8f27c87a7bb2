#include "solver/table/grid.h"

#include <new>

#include "solver/table/pages.h"

namespace inkling::solver {
namespace {

// Grids of this size come straight from the system, since the heap would keep their memory once freed.
constexpr size_t kMappedBytes = size_t{4} << 20;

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
        unmap_pages(memory, bytes);
    }
}

}  // namespace inkling::solver
