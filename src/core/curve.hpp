#pragma once

#include "core/vec.hpp"

#include <vector>

namespace kheper {

/// A designer's curve: straight lines through points of rising x, level beyond its ends, and 1 if it has no points.
struct Curve {
    std::vector<Vec2> points;

    [[nodiscard]] double at(double x) const;
};

} // namespace kheper
