#pragma once

#include "render/shader.hpp"
#include "render/target.hpp"

#include <array>
#include <optional>

namespace kheper {

/// Darkens creases and fills sunbeams with dust, by the depth of what has been drawn. It works at half size.
class AtmospherePass {
public:
    /// It takes this texture unit and the next.
    AtmospherePass(const Path& shaders, int unit)
        : unit_(unit), gather_(shaders, "atmosphere"), spread_(shaders, "atmosphere", "SPREAD") {}

    /// To be given the scene's uniforms, and `to_ray`, before `draw`.
    [[nodiscard]] std::array<const Shader*, 2> shaders() const { return {&gather_, &spread_}; }
    /// Leaves `target` as the one to draw into, and blending on.
    void draw(const Target& target);

private:
    int unit_;
    Shader gather_;
    Shader spread_;
    std::optional<Target> gathered_;
    GlName depths_{GlName::Kind::texture};
    GlName framebuffer_{GlName::Kind::framebuffer};
    glm::ivec2 size_{};
    ScreenFill screen_;
};

} // namespace kheper
