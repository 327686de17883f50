#include "support/map_text.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

std::string words_of(const Vec3& v) {
    return fmt::format("{} {} {}", v.x, v.y, v.z);
}

std::vector<Plane> sides_of(const Vec3& min, const Vec3& max) {
    return {{{1, 0, 0}, max.x},   {{-1, 0, 0}, -min.x}, {{0, 1, 0}, max.y},
            {{0, -1, 0}, -min.y}, {up, max.z},          {-up, -min.z}};
}

} // namespace

std::string brush(std::span<const Plane> planes, std::string_view texture) {
    std::string text = "{\n";
    for (const Plane& plane : planes) {
        const Vec3 u = direction(cross(plane.normal, std::abs(plane.normal.z) > 0.7 ? Vec3{0, 1, 0} : up));
        const Vec3 first = plane.normal * plane.offset;
        text += fmt::format("( {} ) ( {} ) ( {} ) {} 0 0 0 1 1\n", words_of(first), words_of(first + u * 256.0),
                            words_of(first + cross(u, plane.normal) * 256.0), texture);
    }
    return text + "}\n";
}

std::string block(const Vec3& min, const Vec3& max, std::string_view texture) {
    return brush(sides_of(min, max), texture);
}

std::string cut_block(const Vec3& min, const Vec3& max, const Plane& cut) {
    std::vector<Plane> planes = sides_of(min, max);
    planes.push_back(cut);
    return brush(planes);
}

std::string ramp(const Vec3& min, const Vec3& max) {
    return cut_block(min, max, plane_through(min, direction({min.z - max.z, 0, max.x - min.x})));
}

std::string wall_facing(const Vec3& point, const Vec3& normal) {
    std::vector<Plane> planes = sides_of(point - Vec3{4000, 4000, 64}, point + Vec3{4000, 4000, 2000});
    planes.push_back(plane_through(point, direction(normal)));
    planes.push_back(plane_through(point - direction(normal) * 64.0, -direction(normal)));
    return brush(planes);
}

std::string wide_floor(std::string_view texture) {
    return block({-20000, -20000, -64}, {20000, 20000, 0}, texture);
}

std::string entity(std::string_view classname, std::string_view keys, std::string_view brushes) {
    std::string text = fmt::format("{{\n\"classname\" \"{}\"\n", classname);
    for (const std::string_view pair : split(keys, ";")) {
        if (pair.contains('=')) {
            text += fmt::format("\"{}\" \"{}\"\n", split(pair, " =").front(), pair.substr(pair.find('=') + 1));
        }
    }
    return fmt::format("{}{}}}\n", text, brushes);
}

std::string standing(std::string_view classname, const Vec3& feet, std::string_view keys) {
    return entity(classname, fmt::format("origin={};{}", words_of(feet + up * 24.0), keys));
}

std::string dummy(std::string_view body, const Vec3& feet, std::string_view keys) {
    return standing(fmt::format("body_{}", body), feet, fmt::format("brain=none;{}", keys));
}

std::string frieze_of(std::string_view brushes, std::string_view entities) {
    return fmt::format("{}{}{}", entity("worldspawn", "mode=frieze", brushes), standing("info_player_start", {}),
                       entities);
}

std::string map_of(std::string_view brushes, std::string_view entities, const Vec3& start) {
    return fmt::format("{}{}{}", entity("worldspawn", "", brushes), standing("info_player_start", start), entities);
}

std::string sprint_map(double length, std::string_view entities) {
    return map_of(block({-99, -99, -16}, {length + 599, 99, 0}),
                  entity("trigger_finish", "", block({length, -99, 0}, {length + 16, 99, 99})).append(entities));
}

} // namespace kheper
