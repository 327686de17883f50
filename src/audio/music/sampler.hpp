// Plays a sound as notes, faster for a higher one.
#pragma once

#include "audio/music/instrument.hpp"
#include "audio/sound_clip.hpp"

#include <array>

namespace kheper {

class Sampler final : public Instrument {
public:
    /// `clip` must outlive it. A loop always chokes.
    Sampler(const SoundClip& clip, bool chokes) : clip_(clip), chokes_(chokes || clip.recipe.loop > 0) {}

    void strike(const PlayedNote& note) override;
    bool play(double octaves, StereoBlock& block) override;
    void hush() override { voices_ = {}; }

private:
    struct Voice {
        double position = 0; ///< In samples.
        double speed = 1;
        double held = 0; ///< s
        double age = 0;  ///< s
        float gain = 0;  ///< Zero while it is free.
    };

    void play(Voice& voice, StereoBlock& block) const;

    const SoundClip& clip_;
    bool chokes_;
    std::array<Voice, 16> voices_{};
};

} // namespace kheper
