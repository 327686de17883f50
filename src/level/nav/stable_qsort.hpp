// Put before each of Recast's files by the build. Each C library's qsort leaves ties in its own order, and that would
// change the meshes.
#pragma once

#include <stdlib.h> // NOLINT(*-deprecated-headers): it must not come after the macro

#include <algorithm>

namespace kheper {

template <class Pointer>
void stable_qsort(Pointer&& items, size_t count, size_t /*size*/, int (*compare)(const void*, const void*)) {
    auto* first = &*items;
    std::stable_sort(first, first + count, [compare](const auto& a, const auto& b) { return compare(&a, &b) < 0; });
}

} // namespace kheper

#define qsort kheper::stable_qsort
