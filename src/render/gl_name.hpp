#pragma once

#include <utility>

namespace kheper {

/// Owns one OpenGL object, without making its holder include OpenGL.
class GlName {
public:
    enum class Kind : unsigned char { buffer, vertex_array, texture, framebuffer, renderbuffer, program };

    explicit GlName(Kind kind);
    GlName(GlName&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
    GlName& operator=(GlName&& other) noexcept;
    GlName(const GlName&) = delete;
    GlName& operator=(const GlName&) = delete;
    ~GlName();

    [[nodiscard]] unsigned get() const { return name_; }

private:
    Kind kind_;
    unsigned name_ = 0;
};

} // namespace kheper
