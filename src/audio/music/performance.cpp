#include "audio/music/performance.hpp"

#include "core/vec.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kheper {

void Performance::mix(const Intensity& intensity, double fading, double volume, StereoBlock& bus) {
    constexpr double volume_step = block_seconds / 0.05; // From nothing to full in 50 ms.
    const bool is_first = !std::exchange(has_begun_, true);
    volume_ = is_first ? volume : move_toward(volume_, volume, volume_step);
    fade_ = std::clamp(fade_ + fading, 0.0, 1.0);
    // Two pieces that cross by a sine have the power of one all the way.
    const auto gain = static_cast<float>(volume_ * std::sin(fade_ * std::numbers::pi / 2));
    const float from = is_first ? gain : gain_;
    gain_ = gain;
    // Music that is turned off waits, and costs nothing.
    if (from > 0 || gain > 0) {
        add_ramped(bus, performer_->play(intensity), from, gain);
        place_.store(performer_->place(), std::memory_order_relaxed);
    }
    has_faded_out_.store(fade_ == 0, std::memory_order_relaxed);
}

void MusicCue::mix(double master, StereoBlock& bus) const {
    const double fading = block_seconds / crossfade;
    if (playing) {
        playing->mix(intensity, fading, master * volume, bus);
    }
    for (const std::shared_ptr<Performance>& performance : leaving) {
        performance->mix(intensity, -fading, master * volume, bus);
    }
}

} // namespace kheper
