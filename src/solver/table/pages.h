#pragma once

#include <cstddef>

// Memory straight from the operating system, which gets it back at once when it is freed.
namespace inkling::solver {

// Throws std::bad_alloc.
void* map_pages(size_t bytes);
void unmap_pages(void* memory, size_t bytes);

}  // namespace inkling::solver
