// Plays a recorded piece, decoding it as it goes, so that a long one takes no time to load.
#pragma once

#include "audio/music/performer.hpp"
#include "audio/music/score.hpp"

#include <cstddef>

namespace kheper {

class Tape final : public Performer {
public:
    /// `place` is in seconds.
    Tape(const Score& score, int place);

    StereoBlock play(const Intensity& intensity) override;
    [[nodiscard]] int place() const override { return static_cast<int>(played_ / sample_rate); }

private:
    Decoder decoder_;
    double loop_from_;
    float gain_;
    std::size_t played_; ///< In samples from the recording's start.
};

} // namespace kheper
