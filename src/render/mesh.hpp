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

/// Polygons on the GPU.
class Mesh {
public:
    /// A member of a point. A shader reads any of them as floats.
    struct Attribute {
        enum class Type : std::uint8_t { floats, bytes, shares, signed_shares };

        Attribute(int floats) : count(floats) {}
        /// Four bytes. Shares are from 0 to 1, or from -1 if they are signed.
        Attribute(Type bytes) : type(bytes) {}

        int count = 4;
        Type type = Type::floats;
    };

    Mesh(std::initializer_list<Attribute> attributes);

    template <class Point>
    void fill(const Polygons<Point>& polygons) {
        upload(std::as_bytes(std::span(polygons.points)), polygons.indices);
    }

    void draw() const { draw_range(0, count_); }
    void draw_range(int first_index, int index_count, int instances = 1) const;

private:
    void upload(std::span<const std::byte> points, std::span<const std::uint32_t> indices);

    GlName array_{GlName::Kind::vertex_array};
    GlName points_{GlName::Kind::buffer};
    GlName indices_{GlName::Kind::buffer};
    int count_ = 0;
};

} // namespace kheper
