// Plays a recorded piece, decoding it as it goes, so that a long one takes no time to load.
#pragma once

#include "audio/music/performer.hpp"
#include "audio/music/score.hpp"

namespace kheper {

class Tape final : public Performer {
public:
    /// `place` is in seconds, as all its times are.
    Tape(const Score& score, int place);

    StereoBlock play(const Intensity& intensity) override;
    [[nodiscard]] int place() const override { return static_cast<int>(played_); }

private:
    Decoder decoder_;
    double loop_from_;
    double length_;
    double played_;
    float gain_;
};

} // namespace kheper
