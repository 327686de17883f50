// The benchmarks replace `operator new`, to count what each thread asks for.
#pragma once

#include <cstdint>

namespace kheper {

/// By this thread, ever.
std::int64_t allocations_made();

/// By the whole process, now.
double heap_bytes();

} // namespace kheper
