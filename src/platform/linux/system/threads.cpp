#include "core/system.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace kheper {

bool has_threads() {
    return true;
}

void lower_thread_priority() {
    constexpr int meekest = 19;
    setpriority(PRIO_PROCESS, gettid(), meekest);
}

} // namespace kheper
