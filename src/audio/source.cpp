#include "audio/source.hpp"

#include <cmath>
#include <utility>

namespace kheper {
namespace {

/// The share of the way to its wanted level that a level goes in a block: a time constant of 5 ms.
constexpr float glide_share = 0.28F;
constexpr float inaudible_gain_step = 1e-5F;
constexpr float inaudible_treble_step = 0.01F; // dB

float glide(float from, float to, float inaudible) {
    return std::abs(to - from) < inaudible ? to : from + (to - from) * glide_share;
}

bool is_audible(const Levels& levels) {
    return levels.left != 0 || levels.right != 0 || levels.room != 0;
}

} // namespace

Source::Source(std::shared_ptr<const Samples> mid, std::shared_ptr<const Samples> side, Playback playback)
    : mid_(std::move(mid), playback), playback_(playback) {
    if (side) {
        side_.emplace(std::move(side), playback);
    }
}

void Source::mix(const Levels& wanted, Buses& buses) {
    if (mid_.has_ended()) {
        is_sounding_.store(false, std::memory_order_relaxed);
        return;
    }
    if (!std::exchange(has_begun_, true)) {
        // A one-shot starts in silence and must keep its attack. A loop starts anywhere in its wave.
        levels_ = playback_ == Playback::once ? wanted : Levels{.treble = wanted.treble};
    }
    const Levels from = levels_;
    levels_ = {.left = glide(from.left, wanted.left, inaudible_gain_step),
               .right = glide(from.right, wanted.right, inaudible_gain_step),
               .side = glide(from.side, wanted.side, inaudible_gain_step),
               .room = glide(from.room, wanted.room, inaudible_gain_step),
               .treble = glide(from.treble, wanted.treble, inaudible_treble_step),
               .pitch = wanted.pitch};
    is_sounding_.store(is_audible(levels_), std::memory_order_relaxed);

    Block block = mid_.read(wanted.pitch);
    if (is_audible(from) || is_audible(levels_)) {
        air_.run(block, levels_.treble);
        add_ramped(buses.left, block, from.left, levels_.left);
        add_ramped(buses.right, block, from.right, levels_.right);
        add_ramped(buses.room, block, from.room, levels_.room);
    }
    if (side_) {
        const Block side = side_->read(wanted.pitch);
        add_ramped(buses.left, side, from.side, levels_.side);
        add_ramped(buses.right, side, -from.side, -levels_.side);
    }
}

} // namespace kheper
