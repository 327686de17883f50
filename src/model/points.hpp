// Packing a mesh's points, and finding which of them are in the same place.
#pragma once

#include "render/shapes.hpp"

#include <span>

namespace kheper {

/// Each from 0 to 1.
Pixel packed(const glm::vec4& shares);
/// Linear colours.
Pixel packed_colour(const glm::vec3& colour, float opacity = 1);
Pixel packed_glow(const glm::vec3& light);
/// Its piece is kept.
void set_normal(ModelPoint& point, const glm::vec3& normal);

/// Numbers from 0, which are the same only for points with the same bytes in `keys`.
struct Welding {
    std::vector<std::uint32_t> numbers;
    std::size_t count = 0;

    Welding(const void* keys, std::size_t key_count, std::size_t key_size);
    template <class Key>
    explicit Welding(const std::vector<Key>& keys) : Welding(keys.data(), keys.size(), sizeof(Key)) {}
};

Welding by_position(std::span<const ModelPoint> points);

/// From 0 up.
std::vector<std::uint32_t> counted(std::size_t count);

/// Twice the area of the triangle that begins at that index, along its normal.
glm::vec3 span_of(const Polygons<ModelPoint>& polygons, std::size_t first_index);

/// Gives every corner a point of its own, whose normal is that of the triangles there that fold by less than `crease`
/// degrees from its own.
Polygons<ModelPoint> shaded(const Polygons<ModelPoint>& polygons, float crease);

} // namespace kheper
