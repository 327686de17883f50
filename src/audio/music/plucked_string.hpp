// Karplus and Strong's string: a pluck that goes round a delay of one period, and is dulled a little each time.
#pragma once

#include "audio/block.hpp"
#include "core/random.hpp"
#include "defs/synth_def.hpp"

#include <array>
#include <cstddef>

namespace kheper {

class PluckedString {
public:
    /// Its root mean square starts at 1.
    void pluck(double hertz, const SynthDef::Pluck& pluck, Random& random);
    Block ring(double hertz, const SynthDef::Pluck& pluck);

private:
    /// A power of two, which holds a period of 24 Hz.
    static constexpr std::size_t line_length = 2048;

    std::array<float, line_length> line_{};
    std::size_t next_ = 0;
};

} // namespace kheper
