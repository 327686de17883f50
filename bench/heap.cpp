#include "heap.hpp"

#include <malloc.h>

#include <cstdlib>
#include <new>

namespace kheper {
namespace {

thread_local std::int64_t allocation_count = 0; // NOLINT(*-avoid-non-const-global-variables)

} // namespace

std::int64_t allocations_made() {
    return allocation_count;
}

double heap_bytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

} // namespace kheper

[[gnu::noinline]] void* operator new(std::size_t size) {
    ++kheper::allocation_count;
    if (void* memory = std::malloc(size)) {
        return memory;
    }
    throw std::bad_alloc();
}

[[gnu::noinline]] void* operator new(std::size_t size, std::align_val_t alignment) {
    ++kheper::allocation_count;
    if (void* memory = memalign(static_cast<std::size_t>(alignment), size)) {
        return memory;
    }
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
