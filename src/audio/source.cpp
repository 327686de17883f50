#include "audio/source.hpp"

#include <algorithm>
#include <cmath>
#include <new>
#include <utility>

namespace kheper {
namespace {

/// The share of the way to its wanted level that a level goes in a block: a time constant of 5 ms.
constexpr float glide_share = 0.28F;
constexpr float inaudible_gain_step = 1e-5F;
constexpr float inaudible_treble_step = 0.01F; // dB
constexpr float highest_pitch = 64;
/// The denominator of a pitch. The resampler multiplies two of them in 32 bits, and it reduces the fraction, which
/// with any number but a prime would round its place between two samples.
constexpr ma_uint32 pitch_steps = 65521;

float glide(float from, float to, float inaudible) {
    return std::abs(to - from) < inaudible ? to : from + (to - from) * glide_share;
}

bool is_audible(const Levels& levels) {
    return levels.left != 0 || levels.right != 0 || levels.room != 0;
}

/// `block` is a copy so that the compiler knows it is not `bus`, and can work on several samples at once.
void add_ramped(Block& bus, const Block block, float from, float to) {
    const float step = (to - from) / block_length;
    for (int index = 0; index < block_length; ++index) {
        bus[index] += block[index] * (from + step * static_cast<float>(index));
    }
}

} // namespace

Source::Source(std::shared_ptr<const Samples> samples, Playback playback)
    : samples_(std::move(samples)), playback_(playback) {
    ma_linear_resampler_config config = ma_linear_resampler_config_init(ma_format_f32, 1, pitch_steps, pitch_steps);
    config.lpfOrder = 0; // Its filter rings when the pitch moves.
    if (ma_linear_resampler_init(&config, nullptr, &resampler_) != MA_SUCCESS) {
        throw std::bad_alloc();
    }
}

Source::~Source() {
    ma_linear_resampler_uninit(&resampler_, nullptr);
}

void Source::mix(const Levels& wanted, Buses& buses) {
    if (playback_ == Playback::once && samples_played() == samples_->size()) {
        is_sounding_.store(false, std::memory_order_relaxed);
        return;
    }
    if (!std::exchange(has_begun_, true)) {
        // A one-shot starts in silence and must keep its attack. A loop starts anywhere in its wave.
        levels_ = playback_ == Playback::once ? wanted : Levels{.treble = wanted.treble};
        set_pitch(wanted.pitch);
    } else if (wanted.pitch != levels_.pitch) {
        set_pitch(wanted.pitch);
    }
    const Levels from = levels_;
    levels_ = {.left = glide(from.left, wanted.left, inaudible_gain_step),
               .right = glide(from.right, wanted.right, inaudible_gain_step),
               .room = glide(from.room, wanted.room, inaudible_gain_step),
               .treble = glide(from.treble, wanted.treble, inaudible_treble_step),
               .pitch = wanted.pitch};
    is_sounding_.store(is_audible(levels_), std::memory_order_relaxed);

    Block block{};
    read(block);
    if (is_audible(from) || is_audible(levels_)) {
        air_.run(block, levels_.treble);
        add_ramped(buses.left, block, from.left, levels_.left);
        add_ramped(buses.right, block, from.right, levels_.right);
        add_ramped(buses.room, block, from.room, levels_.room);
    }
}

void Source::set_pitch(float ratio) {
    const float steps = std::clamp(ratio * pitch_steps, 1.0F, highest_pitch * pitch_steps);
    ma_linear_resampler_set_rate(&resampler_, static_cast<ma_uint32>(steps), pitch_steps);
}

void Source::read(std::span<float> block) {
    std::size_t played = samples_played();
    while (!block.empty() && played < samples_->size()) {
        const std::span rest = std::span(*samples_).subspan(played);
        ma_uint64 taken = rest.size();
        ma_uint64 given = block.size();
        if (playback_ == Playback::locked_loop) {
            taken = given = std::min(taken, given);
            std::copy_n(rest.begin(), given, block.begin());
        } else {
            ma_linear_resampler_process_pcm_frames(&resampler_, rest.data(), &taken, block.data(), &given);
        }
        block = block.subspan(static_cast<std::size_t>(given));
        played += static_cast<std::size_t>(taken);
        if (playback_ != Playback::once && played == samples_->size()) {
            played = 0;
        }
    }
    played_.store(played, std::memory_order_relaxed);
}

} // namespace kheper
