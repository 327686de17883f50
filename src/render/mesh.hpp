#pragma once

#include "render/gl_name.hpp"

#include <glm/glm.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

namespace kheper {

/// How many times OpenGL has been asked to draw, by anything.
inline std::uint64_t draw_calls_made = 0;

/// Convex polygons, anticlockwise from the front, as triangles that share their corners.
template <class Point>
struct Polygons {
    std::vector<Point> points;
    std::vector<std::uint32_t> indices;

    void add(std::span<const Point> corners) {
        const auto first = static_cast<std::uint32_t>(points.size());
        points.insert(points.end(), corners.begin(), corners.end());
        for (std::uint32_t corner = 2; corner < corners.size(); ++corner) {
            indices.insert(indices.end(), {first, first + corner - 1, first + corner});
        }
    }

    void clear() {
        points.clear();
        indices.clear();
    }
};

/// Polygons on the GPU, whose points are all floats.
class Mesh {
public:
    /// How many floats each attribute has.
    Mesh(std::initializer_list<int> attributes);

    template <class Point>
    void fill(const Polygons<Point>& polygons) {
        upload(std::as_bytes(std::span(polygons.points)), polygons.indices);
    }

    void draw(int instances = 1) const;
    void draw_range(int first_index, int index_count) const;

private:
    void upload(std::span<const std::byte> points, std::span<const std::uint32_t> indices);

    GlName array_{GlName::Kind::vertex_array};
    GlName points_{GlName::Kind::buffer};
    GlName indices_{GlName::Kind::buffer};
    int count_ = 0;
};

} // namespace kheper
