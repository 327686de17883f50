#pragma once

#include "audio/block.hpp"

#include <array>
#include <cstddef>

namespace kheper {

/// Left and right in turn.
using BlockOfPairs = std::array<float, std::size_t{2} * block_length>;

/// Keeps the output under full scale. It runs a block late, so it has turned down by the time that a peak comes.
class Limiter {
public:
    /// Takes a block, and returns the one before.
    BlockOfPairs pass(const Block& left, const Block& right);

private:
    Block left_{};
    Block right_{};
    float allowed_ = 1; ///< The most gain that the held block can take.
    float gain_ = 1;
};

} // namespace kheper
