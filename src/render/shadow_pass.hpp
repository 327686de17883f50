#pragma once

#include "render/batches.hpp"

#include <array>
#include <vector>

namespace kheper {

/// The sun's shadows near the eye: depth maps of two widths, centred on it so that turning does not disturb them.
class ShadowPass {
public:
    explicit ShadowPass(const Path& shaders);

    void draw(const Scene& scene, Batches& batches);
    /// Gives the maps to `shader`, which is in use.
    void offer(const Shader& shader, int unit) const;

private:
    static constexpr int side = 2048;
    static constexpr std::array<float, 2> reaches{560, 2600};

    Shader level_;
    Shader models_;
    std::array<GlName, reaches.size()> framebuffers_{GlName(GlName::Kind::framebuffer),
                                                     GlName(GlName::Kind::framebuffer)};
    GlName depths_{GlName::Kind::texture};
    std::array<glm::mat4, reaches.size()> projections_{}; ///< From places relative to the eye.
    std::vector<Draw> bulky_;                             ///< What casts a shadow in the wider map.
};

} // namespace kheper
