// OpenAL's device and context, with the one reverb and the limiter. Closing it frees every buffer and source.
// The context is the process's current one, so there is one Device at a time.
#pragma once

#include "core/angles.hpp"
#include "defs/soundscape_def.hpp"

#include <memory>

namespace kheper {

enum class Output : std::uint8_t { speakers, memory };

class Device {
public:
    /// With no speakers to be had, it mixes into memory that nobody reads.
    explicit Device(Output output);

    void set_reverb(const Reverb& reverb) const;
    void set_listener(const Vec3& position, Aim aim, double gain) const;
    /// Mixes the next left and right pairs. Only for `Output::memory`.
    void render(std::span<std::int16_t> pairs) const;

    /// The slot that sources send their share to.
    [[nodiscard]] unsigned room() const { return room_; }

private:
    std::unique_ptr<void, void (*)(void*)> context_;
    unsigned room_ = 0;
};

} // namespace kheper
