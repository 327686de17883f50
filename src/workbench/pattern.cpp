#include "workbench/pattern.hpp"

#include "core/angles.hpp"

namespace kheper {
namespace {

Vec2 to_hundredths(const Vec2& offset) {
    return glm::round(offset * 100.0) / 100.0;
}

} // namespace

std::vector<Vec2> landings_of(const WeaponDef& weapon, double distance) {
    const WeaponDef::Delivery& delivery = weapon.delivery;
    const double flight = delivery.kind == WeaponDef::Delivery::Kind::projectile ? distance / delivery.speed : 0;
    std::vector<Vec2> landings = weapon.pattern.pellets;
    for (Vec2& landing : landings) {
        landing = landing * distance - Vec2{0, delivery.gravity * flight * flight / 2};
    }
    return landings;
}

Vec2 offset_for(const WeaponDef& weapon, std::size_t index, const Vec2& landing, double distance) {
    constexpr double widest = 80;
    const Vec2& was = weapon.pattern.offsets[index % weapon.pattern.offsets.size()];
    const Vec2 moved = (landing - landings_of(weapon, distance)[index]) / distance;
    const auto turned = [&](double angle, double by) {
        return std::clamp(atan2_degrees(sin_degrees(angle) / cos_degrees(angle) + by, 1), -widest, widest);
    };
    return to_hundredths({turned(was.x, moved.x), turned(was.y, moved.y)});
}

std::vector<Vec2> ring_of(int count, double radius) {
    std::vector<Vec2> offsets(count);
    for (int index = 0; index < count; ++index) {
        offsets[index] = to_hundredths(Vec2{heading_of(90 - 360.0 * index / count)} * radius);
    }
    return offsets;
}

std::vector<Vec2> grid_of(int rows, int columns, double spacing) {
    std::vector<Vec2> offsets;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            offsets.push_back(to_hundredths(Vec2{column - (columns - 1) / 2.0, (rows - 1) / 2.0 - row} * spacing));
        }
    }
    return offsets;
}

std::vector<Vec2> mirrored(std::vector<Vec2> offsets, const Vec2& flip) {
    for (std::size_t index = 0, count = offsets.size(); index < count; ++index) {
        if (const Vec2 image = offsets[index] * flip; std::ranges::count(offsets, image) == 0) {
            offsets.push_back(image);
        }
    }
    return offsets;
}

} // namespace kheper
