#include "defs/fields.hpp"

#include "core/text.hpp"

namespace kheper {

void Fields::curve(Key key, Curve& value, Range range, Help help) {
    points(key, value.points, range, help);
    const auto turns_back = [](const Vec2& a, const Vec2& b) { return a.x >= b.x; };
    require(std::ranges::adjacent_find(value.points, turns_back) == value.points.end(), key,
            "needs the first number of each point to be greater than the one before");
}

void Fields::pick_word(Key key, int& index, std::string_view names, Need need, Help help) {
    const auto words = split(names);
    pick(key, index, std::vector<std::string>(words.begin(), words.end()), need, help);
}

} // namespace kheper
