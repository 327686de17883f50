#pragma once

#include "render/scene.hpp"
#include "render/shader.hpp"

#include <array>

namespace kheper {

/// The sun's shadows: depth maps of three widths, all centred on the camera so that turning does not disturb them.
class ShadowPass {
public:
    explicit ShadowPass(const Path& shaders);

    void draw(const Scene& scene);
    /// Gives the maps to `shader`, which is in use.
    void offer(const Shader& shader, int unit) const;

private:
    static constexpr int side = 2048;
    static constexpr std::array<float, 3> reaches{450, 1800, 7200};

    Shader shader_;
    GlName framebuffer_{GlName::Kind::framebuffer};
    GlName depths_{GlName::Kind::texture};
    std::array<glm::mat4, reaches.size()> projections_{};
};

} // namespace kheper
