// A state-variable filter with trapezoidal integrators, which stays stable however fast its cutoff moves.
#pragma once

#include "audio/block.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace kheper {

class StereoFilter {
public:
    enum class Pass : std::uint8_t { low, band, high };

    static constexpr double flat_resonance = 0.707;

    /// The cutoff glides through the block, from that of the block before. A band has a gain of 1 at its middle.
    void run(StereoBlock& block, Pass pass, double hertz, double resonance = flat_resonance);

private:
    struct Tuning {
        double hertz = 0;
        double resonance = 0;
        std::array<float, 3> gains{};
    };

    struct Integrators {
        float band = 0;
        float low = 0;
    };

    std::optional<Tuning> tuning_;
    Integrators left_;
    Integrators right_;
};

} // namespace kheper
