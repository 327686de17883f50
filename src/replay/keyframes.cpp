#include "replay/keyframes.hpp"

namespace kheper {
namespace {

constexpr std::size_t most_frames = 96;

} // namespace

Keyframes::Keyframes(const Attempt& start, const Level& level) : frames_{std::make_shared<Attempt>(start)} {
    frames_.reserve(most_frames + 1);
    while (spares_.size() < most_frames) {
        make_room_in(*spares_.emplace_back(std::make_shared<Attempt>()), level);
    }
}

void Keyframes::follow(const Attempt& attempt) {
    constexpr Ticks interval = ticks_per_second / 2;
    if (attempt.clock % interval != 0) {
        return;
    }
    std::erase_if(spares_, [&](const std::shared_ptr<Attempt>& spare) { return spare.use_count() > 1; });
    if (spares_.empty()) {
        frames_.push_back(std::make_shared<Attempt>(attempt));
    } else {
        *frames_.emplace_back(std::move(spares_.back())) = attempt;
        spares_.pop_back();
    }
    if (frames_.size() > most_frames) {
        // The one to lose leaves the least gap for its age.
        const auto loss = [&](std::ptrdiff_t index) {
            return (frames_[index + 1]->clock - frames_[index - 1]->clock) /
                   static_cast<double>(attempt.clock - frames_[index]->clock);
        };
        const auto lost =
            frames_.begin() + std::ranges::min(std::views::iota(std::ptrdiff_t{1}, std::ssize(frames_) - 1), {}, loss);
        spares_.push_back(std::move(*lost));
        frames_.erase(lost);
    }
}

const Attempt& Keyframes::go_back_to(Ticks clock) {
    while (frames_.back()->clock > clock) {
        spares_.push_back(std::move(frames_.back()));
        frames_.pop_back();
    }
    return *frames_.back();
}

} // namespace kheper
