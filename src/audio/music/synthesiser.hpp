// Shares a synth's notes out among its voices.
#pragma once

#include "audio/music/instrument.hpp"
#include "audio/music/synth_voice.hpp"

#include <vector>

namespace kheper {

class Synthesiser final : public Instrument {
public:
    /// `synth` must outlive it. `key` is in semitones above C.
    Synthesiser(const SynthDef& synth, int key);

    void strike(const PlayedNote& note) override;
    bool play(double octaves, StereoBlock& block) override;
    void hush() override;

private:
    std::vector<SynthVoice> voices_;
};

} // namespace kheper
