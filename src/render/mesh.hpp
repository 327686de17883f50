#pragma once

#include "render/gl_name.hpp"

#include <glm/glm.hpp>

#include <initializer_list>
#include <span>
#include <vector>

namespace kheper {

/// Triangles on the GPU, whose vertices are all floats.
class Triangles {
public:
    /// How many floats each attribute has.
    Triangles(std::initializer_list<int> attributes);

    template <class Point>
    void fill(const std::vector<Point>& points) {
        upload(std::as_bytes(std::span(points)), points.size());
    }

    void draw() const;

private:
    void upload(std::span<const std::byte> bytes, std::size_t count);

    GlName array_{GlName::Kind::vertex_array};
    GlName buffer_{GlName::Kind::buffer};
    int count_ = 0;
};

struct Vertex {
    glm::vec3 position{};
    glm::vec3 normal{};
    glm::vec3 texture{0, 0, -1}; ///< Repeats across and down, then the layer of the Materials; -1 for none.
    glm::vec3 colour{1};         ///< Linear.
    float glow = 0;
    float gloss = 0;
};

/// Lit triangles, three vertices each, anticlockwise from the front.
class Mesh : public Triangles {
public:
    explicit Mesh(const std::vector<Vertex>& vertices) : Triangles{3, 3, 3, 3, 1, 1} { fill(vertices); }
};

/// Adds a convex polygon's triangles.
void add_polygon(std::vector<Vertex>& triangles, std::span<const Vertex> corners);

} // namespace kheper
