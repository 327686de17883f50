// Waves a block at a time. No sample depends on the one before, so the compiler can make several at once.
#pragma once

#include "audio/block.hpp"
#include "core/random.hpp"

#include <cstdint>

namespace kheper {

/// Every wave has a root mean square of about 1, and no DC.
class Oscillator {
public:
    /// `phase` goes round in 2³².
    explicit Oscillator(std::uint32_t phase = 0) : phase_(phase) {}

    Block sine(double hertz);
    /// `modulator` is a block of sines, each of which bends the phase by up to `radians`.
    Block sine(double hertz, const Block& modulator, double radians);
    Block triangle(double hertz);
    Block saw(double hertz);
    /// `pulse` is the share of the cycle for which it is high.
    Block square(double hertz, double pulse);

private:
    std::uint32_t phase_;
};

Block noise_block(Random& random);

} // namespace kheper
