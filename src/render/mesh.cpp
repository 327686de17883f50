#include "render/mesh.hpp"

#include "render/gl_subset.hpp"

#include <numeric>

namespace kheper {
namespace {

const void* as_pointer(std::uintptr_t offset) {
    return reinterpret_cast<const void*>(offset); // NOLINT(performance-no-int-to-ptr): OpenGL takes an offset so
}

} // namespace

Mesh::Mesh(std::initializer_list<int> attributes) {
    glBindVertexArray(array_.get());
    glBindBuffer(GL_ARRAY_BUFFER, points_.get());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.get());
    const auto stride = static_cast<GLsizei>(sizeof(float) * std::reduce(attributes.begin(), attributes.end()));
    std::uintptr_t offset = 0;
    GLuint location = 0;
    for (const int floats : attributes) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location++, floats, GL_FLOAT, GL_FALSE, stride, as_pointer(offset));
        offset += sizeof(float) * floats;
    }
}

void Mesh::upload(std::span<const std::byte> points, std::span<const std::uint32_t> indices) {
    const GLenum use = count_ == 0 ? GL_STATIC_DRAW : GL_STREAM_DRAW;
    glBindVertexArray(array_.get());
    glBindBuffer(GL_ARRAY_BUFFER, points_.get());
    glBufferData(GL_ARRAY_BUFFER, std::ssize(points), points.data(), use);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(std::as_bytes(indices)), indices.data(), use);
    count_ = static_cast<int>(indices.size());
}

void Mesh::draw(int instances) const {
    if (count_ > 0) {
        glBindVertexArray(array_.get());
        glDrawElementsInstanced(GL_TRIANGLES, count_, GL_UNSIGNED_INT, nullptr, instances);
        ++draw_calls_made;
    }
}

void Mesh::draw_range(int first_index, int index_count) const {
    glBindVertexArray(array_.get());
    glDrawElements(GL_TRIANGLES, index_count, GL_UNSIGNED_INT, as_pointer(first_index * sizeof(std::uint32_t)));
    ++draw_calls_made;
}

} // namespace kheper
