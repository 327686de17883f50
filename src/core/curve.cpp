#include "core/curve.hpp"

namespace kheper {

double Curve::at(double x) const {
    if (points.empty()) {
        return 1;
    }
    const auto after = std::ranges::find_if(points, [x](const Vec2& point) { return point.x > x; });
    if (after == points.begin()) {
        return after->y;
    }
    const Vec2& before = *(after - 1);
    if (after == points.end()) {
        return before.y;
    }
    return before.y + (after->y - before.y) * (x - before.x) / (after->x - before.x);
}

} // namespace kheper
