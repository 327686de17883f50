#pragma once

#include "present/sound/soundscape.hpp"

#include <utility>

namespace kheper {

/// What the player of a session hears, kept in memory rather than played. It has a Mixer of its own.
class SoundRecorder {
public:
    explicit SoundRecorder(const Viewer& viewer, const Volumes& volumes = {});

    /// To be called after every tick.
    void follow();
    /// Lets time pass with the session at a stand, as in a menu.
    void wait(Ticks ticks);

    [[nodiscard]] Soundscape& soundscape() { return soundscape_; }
    /// Left and right, at `sample_rate`, since the last take.
    [[nodiscard]] std::vector<std::int16_t> take() { return std::exchange(pairs_, {}); }

private:
    void record_tick(bool is_playing);

    Viewer viewer_;
    Mixer mixer_ = Mixer::loopback();
    Soundscape soundscape_;
    std::vector<std::int16_t> pairs_;
};

} // namespace kheper
