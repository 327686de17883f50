#pragma once

#include "audio/block.hpp"
#include "audio/samples.hpp"

#include <miniaudio.h>

#include <cstddef>
#include <memory>

namespace kheper {

/// Reads one channel of a sound at any pitch. Only its constructor allocates.
class SampleReader {
public:
    SampleReader(std::shared_ptr<const Samples> samples, Playback playback);
    SampleReader(const SampleReader&) = delete;
    SampleReader& operator=(const SampleReader&) = delete;
    ~SampleReader();

    /// `pitch` is a factor on its speed. What is past the end is silence.
    Block read(float pitch);
    [[nodiscard]] bool has_ended() const { return played_ == samples_->size(); }

private:
    std::shared_ptr<const Samples> samples_;
    Playback playback_;
    ma_linear_resampler resampler_{};
    float pitch_ = 1;
    std::size_t played_ = 0; ///< Since the start of this lap.
};

} // namespace kheper
