// Turns a .wav or an .ogg into left and right pairs at `sample_rate`.
#pragma once

#include "audio/files/resampler.hpp"
#include "core/files.hpp"

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>

struct ma_decoder;

namespace kheper {

inline constexpr std::size_t most_audio_megabytes = 64;

/// A file that is known to decode, still as it is on the disk.
struct EncodedAudio {
    std::string bytes;
    bool is_stereo = false;
    double rate = 0; ///< Hz
    double seconds = 0;
};

/// Throws BadInput for one that is damaged, too large or unsupported.
std::shared_ptr<const EncodedAudio> read_audio(const Path& file);

/// Only its constructor allocates, so the audio thread may read.
class Decoder {
public:
    /// Times are in seconds. With no `loop_from`, what is past the end is silence.
    explicit Decoder(std::shared_ptr<const EncodedAudio> audio, double start = 0, std::optional<double> loop_from = {});
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    ~Decoder();

    /// Every sample is finite.
    void read(std::span<float> pairs) { resampler_.read(pairs); }

private:
    void seek(double seconds);
    /// At the file's own rate.
    void decode(std::span<float> pairs);

    std::shared_ptr<const EncodedAudio> audio_;
    std::optional<double> loop_from_;
    std::unique_ptr<ma_decoder> decoder_;
    Resampler resampler_;
};

} // namespace kheper
