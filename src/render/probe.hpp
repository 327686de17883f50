#pragma once

#include "render/gl_name.hpp"

#include <glm/glm.hpp>

namespace kheper {

/// All that lies round the eye, for smooth surfaces to reflect: a cube of light, with each texel's distance as its
/// alpha. A rough surface reads a smaller mipmap.
class Probe {
public:
    static constexpr int face_count = 6;

    explicit Probe(int side);

    [[nodiscard]] int side() const { return side_; }
    /// Returns the matrix from places relative to the eye.
    [[nodiscard]] glm::mat4 draw_into(int face) const;
    /// After all the faces are drawn. It also makes the mipmaps.
    void bind(int unit) const;

private:
    int side_;
    GlName cube_{GlName::Kind::texture};
    GlName depth_{GlName::Kind::renderbuffer};
    GlName framebuffer_{GlName::Kind::framebuffer};
};

} // namespace kheper
