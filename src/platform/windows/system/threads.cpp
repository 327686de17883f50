#include "core/system.hpp"
#include "platform/windows/win32.hpp"

namespace kheper {

bool has_threads() {
    return true;
}

void lower_thread_priority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

} // namespace kheper
