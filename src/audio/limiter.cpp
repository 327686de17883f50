#include "audio/limiter.hpp"

#include <algorithm>
#include <cmath>

namespace kheper {
namespace {

constexpr float limiter_ceiling = 0.999F;
/// The share of the lost gain that comes back in a block: a time constant of 0.1 s, too slow to distort a bass note.
constexpr float release_share = 0.0165F;

} // namespace

BlockOfPairs Limiter::pass(const Block& left, const Block& right) {
    float peak = limiter_ceiling;
    for (std::size_t index = 0; index < block_length; ++index) {
        peak = std::max({peak, std::abs(left[index]), std::abs(right[index])});
    }
    const float next_allowed = limiter_ceiling / peak;
    const float next_gain = std::min({allowed_, next_allowed, gain_ + (1 - gain_) * release_share});
    const float step = (next_gain - gain_) / block_length;
    BlockOfPairs pairs{};
    for (std::size_t index = 0; index < block_length; ++index) {
        const float gain = gain_ + step * static_cast<float>(index);
        pairs[2 * index] = left_[index] * gain;
        pairs[2 * index + 1] = right_[index] * gain;
    }
    left_ = left;
    right_ = right;
    allowed_ = next_allowed;
    gain_ = next_gain;
    return pairs;
}

} // namespace kheper
