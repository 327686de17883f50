#include "audio/music/synth_voice.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace kheper {
namespace {

constexpr double faintest_envelope = 1e-3;
/// Two stages of a filter in a row ring more than either, so the first has less resonance than is flat.
constexpr double first_stage_resonance = 0.54;

/// From 0 up to 1 over `attack`, and then back by nine tenths in each `decay`.
double rise_and_fall(double age, double attack, double decay) {
    return age < attack ? age / attack : std::pow(0.1, std::min((age - attack) / decay, 9.0));
}

} // namespace

SynthVoice::SynthVoice(const SynthDef& synth, double root) : synth_(&synth), root_(root), copies_(synth.unison) {
    if (synth.wave == SynthDef::Wave::string) {
        copies_ = std::min(copies_, 2);
        strings_.resize(copies_);
    }
}

void SynthVoice::strike(const PlayedNote& note) {
    note_ = note;
    is_sounding_ = true;
    is_accented_ = note.is_accented;
    semitones_ = note.semitones + synth_->scoop;
    age_ = held_for_ = envelope_ = 0;
    gain_ = 0;
    random_ = {note.seed};
    filters_ = {};
    modulators_.fill(Oscillator());
    sub_ = Oscillator();
    // Copies that began in step would begin with a thump. One alone always begins alike, so a bass hits evenly.
    for (Oscillator& oscillator : oscillators_) {
        oscillator = Oscillator(copies_ > 1 ? static_cast<std::uint32_t>(random_.next()) : 0);
    }
    for (PluckedString& string : strings_) {
        string.pluck(frequency(), synth_->pluck, random_);
    }
}

void SynthVoice::slide(const PlayedNote& note) {
    note_ = note;
    held_for_ = 0;
}

double SynthVoice::worth() const {
    if (!is_sounding_) {
        return -1;
    }
    return age_ <= synth_->attack && is_held() ? 1 : envelope_;
}

void SynthVoice::play(double octaves, StereoBlock& block) {
    const double hertz = frequency();
    StereoBlock own = oscillate(hertz);
    filter(octaves, own);
    if (synth_->sub > 0) {
        const Block sub = sub_.sine(hertz / 2);
        const auto strength = static_cast<float>(synth_->sub);
        add_ramped(own.left, sub, strength, strength);
        add_ramped(own.right, sub, strength, strength);
    }
    move_envelope();
    const float from = gain_;
    gain_ = is_sounding_ ? static_cast<float>(envelope_ * note_.gain * nominal_strength) : 0;
    add_ramped(block, own, from, gain_);
    semitones_ = std::lerp(note_.semitones, semitones_, left_after_block(synth_->slide));
    semitones_ = std::abs(semitones_ - note_.semitones) < 1e-6 ? note_.semitones : semitones_;
    age_ += block_seconds;
    held_for_ += block_seconds;
}

double SynthVoice::place_of(int copy) const {
    return copies_ > 1 ? 2.0 * copy / (copies_ - 1) - 1 : 0;
}

double SynthVoice::frequency() const {
    const SynthDef::Vibrato& vibrato = synth_->vibrato;
    const double grown = vibrato.delay > 0 ? std::clamp(age_ / vibrato.delay - 1, 0.0, 1.0) : 1;
    const double cents =
        vibrato.depth > 0 ? vibrato.depth * grown * std::sin(2 * std::numbers::pi * vibrato.rate * age_) : 0;
    return root_ * ratio_of_semitones(semitones_ + cents / 100);
}

Block SynthVoice::wave_of(int copy, double hertz) {
    Oscillator& oscillator = oscillators_[copy];
    switch (synth_->wave) {
    case SynthDef::Wave::sine:
        if (const SynthDef::Fm& fm = synth_->fm; fm.depth > 0) {
            return oscillator.sine(hertz, modulators_[copy].sine(hertz * fm.ratio),
                                   fm.depth * rise_and_fall(age_, 0, fm.decay));
        }
        return oscillator.sine(hertz);
    case SynthDef::Wave::triangle:
        return oscillator.triangle(hertz);
    case SynthDef::Wave::saw:
        return oscillator.saw(hertz);
    case SynthDef::Wave::square:
        return oscillator.square(hertz, synth_->pulse);
    case SynthDef::Wave::string:
        return strings_[copy].ring(hertz, synth_->pluck);
    case SynthDef::Wave::noise:
    case SynthDef::Wave::none:
        break;
    }
    return noise_block(random_);
}

StereoBlock SynthVoice::oscillate(double hertz) {
    StereoBlock block;
    for (int copy = 0; copy < copies_; ++copy) {
        const double place = place_of(copy);
        // Unevenly detuned, or the copies would all come into step at once, over and over.
        const double cents = synth_->detune * place * (0.6 + 0.4 * std::abs(place));
        const Block wave = wave_of(copy, hertz * ratio_of_semitones(cents / 100));
        const auto left = static_cast<float>(std::sqrt((1 - place * synth_->spread) / copies_));
        const auto right = static_cast<float>(std::sqrt((1 + place * synth_->spread) / copies_));
        add_ramped(block.left, wave, left, left);
        add_ramped(block.right, wave, right, right);
    }
    if (synth_->noise > 0) {
        const Block noise = noise_block(random_);
        const auto strength = static_cast<float>(synth_->noise);
        add_ramped(block.left, noise, strength, strength);
        add_ramped(block.right, noise, strength, strength);
    }
    return block;
}

void SynthVoice::filter(double octaves, StereoBlock& block) {
    using Kind = SynthDef::Filter::Kind;
    using Pass = StereoFilter::Pass;
    const SynthDef::Filter& filter = synth_->filter;
    if (filter.kind == Kind::none) {
        return;
    }
    const double opening =
        (filter.envelope + (is_accented_ ? filter.accent : 0)) * rise_and_fall(age_, filter.attack, filter.decay);
    const double hertz = filter.cutoff * std::exp2(octaves + opening + filter.follow * semitones_ / 12);
    if (filter.kind == Kind::steep) {
        filters_[1].run(block, Pass::low, hertz, first_stage_resonance);
    }
    const Pass unless_band = filter.kind == Kind::high ? Pass::high : Pass::low;
    filters_[0].run(block, filter.kind == Kind::band ? Pass::band : unless_band, hertz, filter.resonance);
}

void SynthVoice::move_envelope() {
    if (!is_held()) {
        envelope_ *= left_after_block(synth_->release / 2);
    } else if (age_ < synth_->attack) {
        envelope_ = std::min((age_ + block_seconds) / synth_->attack, 1.0);
        return;
    } else {
        envelope_ = std::lerp(synth_->sustain, envelope_, left_after_block(synth_->decay));
    }
    is_sounding_ = envelope_ > faintest_envelope;
}

} // namespace kheper
