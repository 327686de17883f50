#include "platform/host.hpp"

#include <SDL3/SDL.h>

namespace kheper {

HostTraits host_traits() {
    return {};
}

int run_frames(
    std::function<std::optional<int>()> frame) { // NOLINT(performance-unnecessary-value-param): a page keeps it
    while (true) {
        if (const std::optional<int> status = frame()) {
            return *status;
        }
    }
}

void wait_between_frames(double seconds) {
    SDL_DelayPrecise(static_cast<Uint64>(std::max(seconds, 0.0) * 1e9));
}

Result<double> fetch_level(const std::string& /*name*/) {
    return 1;
}

bool answer_drop(const std::optional<std::string>& /*problem*/) {
    return false;
}

} // namespace kheper
