// One note of a synth: oscillators, then a filter, then an envelope. All that moves is worked out once a block.
#pragma once

#include "audio/music/instrument.hpp"
#include "audio/music/oscillator.hpp"
#include "audio/music/plucked_string.hpp"
#include "audio/stereo_filter.hpp"
#include "defs/synth_def.hpp"

#include <array>
#include <vector>

namespace kheper {

/// The root mean square of a note before its filter: -23 dB, like that of a sound that serves as an instrument.
inline constexpr double nominal_strength = 0.07;

class SynthVoice {
public:
    /// `synth` must outlive it. `root` is the frequency of degree 1.
    SynthVoice(const SynthDef& synth, double root);

    void strike(const PlayedNote& note);
    /// Goes on to that note, with no new attack.
    void slide(const PlayedNote& note);
    void play(double octaves, StereoBlock& block);
    void hush() { is_sounding_ = false; }

    [[nodiscard]] bool is_sounding() const { return is_sounding_; }
    [[nodiscard]] bool awaits_slide() const { return is_sounding_ && note_.is_left && held_for_ > 0 && is_held(); }
    [[nodiscard]] double semitones() const { return note_.semitones; }
    /// How much it would be missed.
    [[nodiscard]] double worth() const;

private:
    [[nodiscard]] bool is_held() const { return held_for_ < note_.held; }
    /// Where one copy of the wave is among the others, from -1 to 1.
    [[nodiscard]] double place_of(int copy) const;
    [[nodiscard]] double frequency() const;
    Block wave_of(int copy, double hertz);
    StereoBlock oscillate(double hertz);
    void filter(double octaves, StereoBlock& block);
    void move_envelope();

    const SynthDef* synth_;
    double root_;
    int copies_;
    std::array<Oscillator, SynthDef::most_unison> oscillators_;
    std::array<Oscillator, SynthDef::most_unison> modulators_;
    Oscillator sub_;
    std::vector<PluckedString> strings_;
    std::array<StereoFilter, 2> filters_;
    Random random_;

    PlayedNote note_;
    bool is_sounding_ = false;
    bool is_accented_ = false; ///< The note that was struck, whatever it has slid to.
    double semitones_ = 0;     ///< On its way to that of the note.
    double age_ = 0;           ///< s
    double held_for_ = 0;      ///< s, since the last strike or slide.
    double envelope_ = 0;
    float gain_ = 0;
};

} // namespace kheper
