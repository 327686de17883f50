#include "render/mesh.hpp"

#include "render/gl_subset.hpp"

#include <array>
#include <functional>
#include <numeric>

namespace kheper {
namespace {

const void* as_pointer(std::uintptr_t offset) {
    return reinterpret_cast<const void*>(offset); // NOLINT(performance-no-int-to-ptr): OpenGL takes an offset so
}

} // namespace

Mesh::Mesh(std::initializer_list<Attribute> attributes) {
    using enum Attribute::Type;
    const auto size_of = [](const Attribute& each) { return each.count * (each.type == floats ? 4 : 1); };
    glBindVertexArray(array_.get());
    glBindBuffer(GL_ARRAY_BUFFER, points_.get());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.get());
    const int stride = std::transform_reduce(attributes.begin(), attributes.end(), 0, std::plus(), size_of);
    std::uintptr_t offset = 0;
    GLuint location = 0;
    for (const Attribute& each : attributes) {
        constexpr std::array<GLenum, 4> types{GL_FLOAT, GL_UNSIGNED_BYTE, GL_UNSIGNED_BYTE, GL_BYTE};
        const bool is_share = each.type == shares || each.type == signed_shares;
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location++, each.count, types[static_cast<std::size_t>(each.type)],
                              is_share ? GL_TRUE : GL_FALSE, stride, as_pointer(offset));
        offset += size_of(each);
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

void Mesh::draw_range(int first_index, int index_count, int instances) const {
    if (index_count > 0) {
        glBindVertexArray(array_.get());
        glDrawElementsInstanced(GL_TRIANGLES, index_count, GL_UNSIGNED_INT,
                                as_pointer(first_index * sizeof(std::uint32_t)), instances);
        ++draw_calls_made;
    }
}

} // namespace kheper
