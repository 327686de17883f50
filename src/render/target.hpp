#pragma once

#include "render/gl_name.hpp"
#include "render/image.hpp"

namespace kheper {

/// Something to draw into.
class Target {
public:
    struct Format {
        bool is_unbounded = false; ///< It holds light of any strength, not eight bits a channel.
        bool has_depth = false;
        int samples = 1; ///< With more than one, it is read only by `copy_to`.
    };

    Target(glm::ivec2 size, Format format);

    [[nodiscard]] glm::ivec2 size() const { return size_; }
    void draw_into() const;
    void bind_texture(int unit, bool is_smooth = true) const;
    /// Null is the window.
    void copy_to(const Target* other) const;
    [[nodiscard]] Image read() const;

private:
    glm::ivec2 size_;
    GlName framebuffer_{GlName::Kind::framebuffer};
    GlName texture_{GlName::Kind::texture};
    GlName samples_{GlName::Kind::renderbuffer};
    GlName depth_{GlName::Kind::renderbuffer};
};

/// Runs the shader in use over the whole of the target.
class ScreenFill {
public:
    void draw() const;

private:
    GlName array_{GlName::Kind::vertex_array};
};

} // namespace kheper
