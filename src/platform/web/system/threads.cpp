#include "core/system.hpp"

namespace kheper {

// Threads need headers that plain hosts do not send.
bool has_threads() {
    return false;
}

void lower_thread_priority() {}

} // namespace kheper
