#pragma once

#include <cstdint>

namespace kheper {

/// A body's serial number. None is given out twice, so a stale one finds nothing rather than a stranger.
enum class BodyId : std::uint32_t { none }; // NOLINT(performance-enum-size): it counts far past its one name

} // namespace kheper
