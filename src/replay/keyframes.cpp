#include "replay/keyframes.hpp"

namespace kheper {

void Keyframes::follow(const Attempt& attempt) {
    constexpr Ticks interval = ticks_per_second / 2;
    constexpr std::size_t most_frames = 96;
    if (attempt.clock % interval != 0) {
        return;
    }
    frames_.push_back(std::make_shared<const Attempt>(attempt));
    if (frames_.size() > most_frames) {
        // The one to lose leaves the least gap for its age.
        const auto loss = [&](std::ptrdiff_t index) {
            return (frames_[index + 1]->clock - frames_[index - 1]->clock) /
                   static_cast<double>(attempt.clock - frames_[index]->clock);
        };
        frames_.erase(frames_.begin() +
                      std::ranges::min(std::views::iota(std::ptrdiff_t{1}, std::ssize(frames_) - 1), {}, loss));
    }
}

const Attempt& Keyframes::go_back_to(Ticks clock) {
    while (frames_.back()->clock > clock) {
        frames_.pop_back();
    }
    return *frames_.back();
}

} // namespace kheper
