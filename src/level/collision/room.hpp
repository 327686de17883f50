#pragma once

#include "core/vec.hpp"

#include <optional>
#include <span>

namespace kheper {

/// Offsets to try in search of room, from none at all to 128 units: nearer first, and of those the upward ones.
std::span<const Vec3> nudges();

/// The nearest place to `wanted` where `fits` is true.
template <class Fits>
std::optional<Vec3> find_room(const Vec3& wanted, const Fits& fits) {
    for (const Vec3& nudge : nudges()) {
        if (fits(wanted + nudge)) {
            return wanted + nudge;
        }
    }
    return std::nullopt;
}

} // namespace kheper
