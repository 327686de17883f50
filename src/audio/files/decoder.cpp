#include "audio/files/decoder.hpp"

#include "audio/files/container.hpp"
#include "audio/samples.hpp"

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

/// With 0 for the channels or the rate, they are the file's own.
bool open_decoder(ma_decoder& decoder, const std::string& bytes, ma_uint32 channels, ma_uint32 rate) {
    ma_decoder_config config = ma_decoder_config_init(ma_format_f32, channels, rate);
    config.encodingFormat = bytes.starts_with("OggS") ? ma_encoding_format_vorbis : ma_encoding_format_wav;
    return ma_decoder_init_memory(bytes.data(), bytes.size(), &config, &decoder) == MA_SUCCESS;
}

/// Fills in what the headers say, and returns the fault if there is one.
std::optional<std::string> inspect_audio(EncodedAudio& audio) {
    if (std::optional<std::string> fault = fault_in_container(audio.bytes)) {
        return fault;
    }
    ma_decoder decoder{};
    if (!open_decoder(decoder, audio.bytes, 0, 0)) {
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

Decoder::Decoder(std::shared_ptr<const EncodedAudio> audio)
    : audio_(std::move(audio)), decoder_(std::make_unique<ma_decoder>()) {
    if (!open_decoder(*decoder_, audio_->bytes, 2, sample_rate)) {
        throw std::bad_alloc();
    }
}

Decoder::~Decoder() {
    ma_decoder_uninit(decoder_.get());
}

std::size_t Decoder::read(std::span<float> pairs) {
    ma_uint64 count = 0;
    ma_decoder_read_pcm_frames(decoder_.get(), pairs.data(), pairs.size() / 2, &count);
    for (float& sample : pairs.first(2 * static_cast<std::size_t>(count))) {
        sample = std::isfinite(sample) ? std::clamp(sample, -loudest_file_sample, loudest_file_sample) : 0;
    }
    return static_cast<std::size_t>(count);
}

void Decoder::seek(double seconds) {
    ma_decoder_seek_to_pcm_frame(decoder_.get(), to_samples(seconds));
}

} // namespace kheper
