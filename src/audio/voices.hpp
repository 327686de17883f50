// The fixed pool of voices that effects play on. A new sound takes the one that would be missed least, unless it
// would be missed less itself.
#pragma once

#include "audio/mix.hpp"
#include "audio/samples.hpp"
#include "audio/sound_clip.hpp"
#include "core/random.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace kheper {

/// How a clip is played this time.
struct Emission {
    std::optional<Vec3> position; ///< None for a sound in the listener's head.
    double gain = 1;
    double pitch = 1;
    bool outlasts_cut = false;
};

class Voices {
public:
    static constexpr int count = 48;

    explicit Voices(Mix& mix) : mix_(mix), voices_(count) {}

    /// A clip must stay where it is for as long as the voices do.
    void play(const SoundClip& clip, Emission emission);
    /// Keeps a loop going until the `update` after next. `owner` tells it from other loops of the same clip.
    void sustain(const SoundClip& clip, std::uint64_t owner, const Emission& emission);
    /// Fades out the one-shots, too fast to be heard as a fade and too slowly to click.
    void cut();
    void update(const Vec3& ear, double seconds);
    void set_volume(double gain) { volume_ = gain; }

private:
    struct Voice {
        Channel* channel = nullptr;
        const SoundClip* clip = nullptr; ///< Both are null while it is free.
        Emission emission{};
        std::optional<std::uint64_t> owner{}; ///< Of a loop.
        double age = 0;                       ///< s
        double fade = 1;
        bool wanted = true;
    };

    [[nodiscard]] double strength_at_ear(const SoundClip& clip, const Emission& emission) const;
    [[nodiscard]] double worth_of(const SoundClip& clip, const Emission& emission) const;
    [[nodiscard]] double worth_of(const Voice& voice) const;
    void begin(const SoundClip& clip, const Emission& emission, std::optional<std::uint64_t> owner);
    void release(Voice& voice);
    void apply(const Voice& voice) const;

    Mix& mix_;
    std::vector<Voice> voices_;
    Random random_;
    Vec3 ear_{};
    double volume_ = 1;
};

} // namespace kheper
