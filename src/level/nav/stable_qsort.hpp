// Put before each of Recast's files by the build. Each C library's qsort leaves ties in its own order, and that would
// change the meshes.
#pragma once

#include <algorithm>
#include <cstdlib>

namespace kheper {

template <class Item>
void stable_qsort(Item* items, std::size_t count, std::size_t /*size*/, int (*compare)(const void*, const void*)) {
    std::stable_sort(items, items + count, [compare](const Item& a, const Item& b) { return compare(&a, &b) < 0; });
}

} // namespace kheper

#define qsort kheper::stable_qsort
