// Turns a .wav or an .ogg into left and right pairs at `sample_rate`.
#pragma once

#include "core/files.hpp"

#include <cstddef>
#include <memory>
#include <span>
#include <string>

struct ma_decoder;

namespace kheper {

inline constexpr std::size_t most_audio_megabytes = 64;

/// A file that is known to decode, still as it is on the disk.
struct EncodedAudio {
    std::string bytes;
    bool is_stereo = false;
    double seconds = 0;
};

/// Throws BadInput for one that is damaged, too large or unsupported.
std::shared_ptr<const EncodedAudio> read_audio(const Path& file);

/// Only its constructor allocates, so the audio thread may read and seek.
class Decoder {
public:
    explicit Decoder(std::shared_ptr<const EncodedAudio> audio);
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    ~Decoder();

    /// Returns how many pairs there were, which is fewer than fit only at the end. Every sample is finite.
    std::size_t read(std::span<float> pairs);
    void seek(double seconds);

private:
    std::shared_ptr<const EncodedAudio> audio_;
    std::unique_ptr<ma_decoder> decoder_;
};

} // namespace kheper
