#include "defs/fields.hpp"

namespace kheper {

void Fields::curve(Key key, Curve& value, Range range, Help help) {
    points(key, value.points, range, help);
    const auto turns_back = [](const Vec2& a, const Vec2& b) { return a.x >= b.x; };
    require(std::ranges::adjacent_find(value.points, turns_back) == value.points.end(), key,
            "needs the first number of each point to be greater than the one before");
}

void Fields::feature(Key key, bool& enabled, Help help, const std::function<void()>& inner) {
    group(key, help, [&] {
        flag(
            "enabled", enabled,
            fmt::format("Whether `{}` is turned on. While it is off, the other fields in this group do nothing.", key));
        inner();
    });
}

} // namespace kheper
