#pragma once

#include "audio/block.hpp"
#include "defs/bus_effects.hpp"

#include <optional>

namespace kheper {

/// Turns both ears down together while their peaks are over a threshold.
class Compressor {
public:
    void run(StereoBlock& block, const Compression& compression);

private:
    double held_ = 0;      ///< dB: the reduction that recent peaks ask for.
    double reduction_ = 0; ///< dB
    std::optional<float> gain_;
};

} // namespace kheper
