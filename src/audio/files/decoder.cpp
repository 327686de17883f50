#include "audio/files/decoder.hpp"

#include "audio/files/container.hpp"

#include <fmt/core.h>
#include <miniaudio.h>

#include <algorithm>
#include <cmath>
#include <new>
#include <optional>
#include <utility>

namespace kheper {
namespace {

constexpr ma_uint32 lowest_file_rate = 1000;    // Hz
constexpr ma_uint32 highest_file_rate = 768000; // Hz
/// A file of floats may pass full scale, but not by so much that a filter would overflow.
constexpr float loudest_file_sample = 16;

/// With 0 for `channels`, it has the file's own.
bool open_decoder(ma_decoder& decoder, const std::string& bytes, ma_uint32 channels) {
    ma_decoder_config config = ma_decoder_config_init(ma_format_f32, channels, 0);
    config.encodingFormat = bytes.starts_with("OggS") ? ma_encoding_format_vorbis : ma_encoding_format_wav;
    return ma_decoder_init_memory(bytes.data(), bytes.size(), &config, &decoder) == MA_SUCCESS;
}

/// Fills in what the headers say, and returns the fault if there is one.
std::optional<std::string> inspect_audio(EncodedAudio& audio) {
    if (std::optional<std::string> fault = fault_in_container(audio.bytes)) {
        return fault;
    }
    ma_decoder decoder{};
    if (!open_decoder(decoder, audio.bytes, 0)) {
        return "is damaged: its header cannot be decoded";
    }
    const ma_uint32 channels = decoder.outputChannels;
    const ma_uint32 rate = decoder.outputSampleRate;
    ma_uint64 length = 0;
    ma_decoder_get_length_in_pcm_frames(&decoder, &length);
    ma_decoder_uninit(&decoder);
    if (channels > 2) {
        return fmt::format("has {} channels. Export it as mono or stereo", channels);
    }
    if (rate < lowest_file_rate || rate > highest_file_rate) {
        return fmt::format("has a sample rate of {} Hz, which must be from {} to {}", rate, lowest_file_rate,
                           highest_file_rate);
    }
    audio.is_stereo = channels == 2;
    audio.rate = rate;
    audio.seconds = static_cast<double>(length) / rate;
    return length == 0 ? std::optional("has no samples") : std::nullopt;
}

} // namespace

std::shared_ptr<const EncodedAudio> read_audio(const Path& file) {
    EncodedAudio audio{or_throw(read_file(file, most_audio_megabytes))};
    if (const std::optional<std::string> fault = inspect_audio(audio)) {
        throw BadInput({file.string(), 0, *fault});
    }
    return std::make_shared<const EncodedAudio>(std::move(audio));
}

Decoder::Decoder(std::shared_ptr<const EncodedAudio> audio, double start, std::optional<double> loop_from)
    : audio_(std::move(audio)), loop_from_(loop_from), decoder_(std::make_unique<ma_decoder>()),
      resampler_(audio_->rate, [this](std::span<float> pairs) { decode(pairs); }) {
    if (!open_decoder(*decoder_, audio_->bytes, 2)) {
        throw std::bad_alloc();
    }
    if (start > 0) {
        seek(start);
    }
}

Decoder::~Decoder() {
    ma_decoder_uninit(decoder_.get());
}

void Decoder::seek(double seconds) {
    ma_decoder_seek_to_pcm_frame(decoder_.get(), static_cast<ma_uint64>(std::llround(seconds * audio_->rate)));
}

void Decoder::decode(std::span<float> pairs) {
    std::span<float> unfilled = pairs;
    for (bool has_sought = false; !unfilled.empty();) {
        ma_uint64 count = 0;
        ma_decoder_read_pcm_frames(decoder_.get(), unfilled.data(), unfilled.size() / 2, &count);
        unfilled = unfilled.subspan(2 * static_cast<std::size_t>(count));
        if (count == 0 && (has_sought || !loop_from_)) {
            break;
        }
        has_sought = count == 0;
        if (has_sought) {
            seek(loop_from_.value_or(0));
        }
    }
    std::ranges::fill(unfilled, 0.0F);
    for (float& sample : pairs) {
        sample = std::isfinite(sample) ? std::clamp(sample, -loudest_file_sample, loudest_file_sample) : 0;
    }
}

} // namespace kheper
