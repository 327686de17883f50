#include "audio/sample_reader.hpp"

#include <algorithm>
#include <new>
#include <span>
#include <utility>

namespace kheper {
namespace {

constexpr float highest_pitch = 64;
/// The denominator of a pitch. The resampler multiplies two of them in 32 bits, and it reduces the fraction, which
/// with any number but a prime would round its place between two samples.
constexpr ma_uint32 pitch_steps = 65521;

} // namespace

SampleReader::SampleReader(std::shared_ptr<const Samples> samples, Playback playback)
    : samples_(std::move(samples)), playback_(playback) {
    ma_linear_resampler_config config = ma_linear_resampler_config_init(ma_format_f32, 1, pitch_steps, pitch_steps);
    config.lpfOrder = 0; // Its filter rings when the pitch moves.
    if (ma_linear_resampler_init(&config, nullptr, &resampler_) != MA_SUCCESS) {
        throw std::bad_alloc();
    }
}

SampleReader::~SampleReader() {
    ma_linear_resampler_uninit(&resampler_, nullptr);
}

Block SampleReader::read(float pitch) {
    if (std::exchange(pitch_, pitch) != pitch) {
        const float steps = std::clamp(pitch * pitch_steps, 1.0F, highest_pitch * pitch_steps);
        ma_linear_resampler_set_rate(&resampler_, static_cast<ma_uint32>(steps), pitch_steps);
    }
    Block block{};
    for (std::span<float> unfilled = block; !unfilled.empty() && !has_ended();) {
        const std::span rest = std::span(*samples_).subspan(played_);
        ma_uint64 taken = rest.size();
        ma_uint64 given = unfilled.size();
        ma_linear_resampler_process_pcm_frames(&resampler_, rest.data(), &taken, unfilled.data(), &given);
        unfilled = unfilled.subspan(static_cast<std::size_t>(given));
        played_ += static_cast<std::size_t>(taken);
        if (playback_ == Playback::loop && has_ended()) {
            played_ = 0;
        }
    }
    return block;
}

} // namespace kheper
