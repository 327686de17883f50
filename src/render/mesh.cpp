#include "render/mesh.hpp"

#include <epoxy/gl.h>

#include <numeric>

namespace kheper {

Triangles::Triangles(std::initializer_list<int> attributes) {
    glBindVertexArray(array_.get());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.get());
    const auto stride = static_cast<GLsizei>(sizeof(float) * std::reduce(attributes.begin(), attributes.end()));
    std::uintptr_t offset = 0;
    GLuint location = 0;
    for (const int floats : attributes) {
        glEnableVertexAttribArray(location);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
        glVertexAttribPointer(location++, floats, GL_FLOAT, GL_FALSE, stride, reinterpret_cast<const void*>(offset));
        offset += sizeof(float) * floats;
    }
}

void Triangles::upload(std::span<const std::byte> bytes, std::size_t count) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.get());
    glBufferData(GL_ARRAY_BUFFER, std::ssize(bytes), bytes.data(), count_ == 0 ? GL_STATIC_DRAW : GL_STREAM_DRAW);
    count_ = static_cast<int>(count);
}

void Triangles::draw() const {
    if (count_ > 0) {
        glBindVertexArray(array_.get());
        glDrawArrays(GL_TRIANGLES, 0, count_);
    }
}

void add_polygon(std::vector<Vertex>& triangles, std::span<const Vertex> corners) {
    for (std::size_t i = 2; i < corners.size(); ++i) {
        triangles.insert(triangles.end(), {corners[0], corners[i - 1], corners[i]});
    }
}

} // namespace kheper
