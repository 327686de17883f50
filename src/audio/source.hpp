// Thin handles on OpenAL's buffers and sources. They last as long as the Device.
#pragma once

#include "core/vec.hpp"

#include <span>

namespace kheper {

enum class SoundBuffer : unsigned { none }; // NOLINT(performance-enum-size): it is OpenAL's name for one

SoundBuffer upload_sound(std::span<const float> samples);
/// No source may have it loaded.
void discard_sound(SoundBuffer buffer);

class Source {
public:
    /// `room` is the Device's.
    explicit Source(unsigned room);

    /// Stops it, and leaves it ready to `start`. `reverb` is the share that the room answers.
    void load(SoundBuffer buffer, bool loops, double reverb) const;
    void unload() const { load(SoundBuffer::none, false, 0); }
    void start() const;
    /// On the same sample.
    static void start_together(std::span<const Source> sources);

    /// It is at full strength within `reach`, and weakens in proportion to its distance beyond.
    void place_in_world(const Vec3& position, double reach) const;
    /// `pan` is from -1 on the left to 1 on the right.
    void place_in_head(double pan) const;
    void set_gain(double gain) const;
    void set_pitch(double ratio) const;

    [[nodiscard]] std::size_t samples_played() const;

private:
    unsigned name_ = 0;
    unsigned send_ = 0; ///< A filter, which is how OpenAL sets the level of a send.
    unsigned room_ = 0;
};

} // namespace kheper
