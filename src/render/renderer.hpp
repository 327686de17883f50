// Knows meshes and lights, not rules. It needs a current, loaded OpenGL context for as long as it lives.
#pragma once

#include "render/canvas.hpp"
#include "render/opengl.hpp"
#include "render/painting_pass.hpp"
#include "render/scene_pass.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace kheper {

class Renderer {
public:
    /// Throws BadInput if a shader is missing or broken.
    Renderer(const Path& shaders, const PictureOptions& options);

    /// Draws the scene, adds bloom, maps it to the display's range, and lays the canvas over it.
    const Target& draw(const Scene& scene, const Canvas& canvas, glm::ivec2 size);
    /// The canvas alone, which must cover all of the picture.
    const Target& draw(const Canvas& canvas, glm::ivec2 size);

    [[nodiscard]] const PictureOptions& options() const { return options_; }

private:
    struct Targets {
        Targets(glm::ivec2 size, const PictureOptions& options);

        std::optional<Target> samples;
        std::vector<Target> pyramid; ///< The picture, then any bloom at ever smaller sizes.
        Target display;
    };

    void spread_bloom(const std::vector<Target>& pyramid) const;
    void develop(const Scene& scene) const;
    void draw_canvas(const Canvas& canvas);

    PictureOptions options_;
    ScenePass scene_pass_;
    PaintingPass painting_pass_;
    Shader bloom_;
    // Three, since software pays for a branch that it does not take.
    Shader develop_;
    Shader calm_develop_;
    Shader develop_tunnel_;
    Shader overlay_;
    ScreenFill screen_;
    Mesh canvas_mesh_{2, 2, 4};
    GlName atlas_{GlName::Kind::texture};
    std::optional<std::size_t> atlas_glyphs_;
    Targets targets_;
};

} // namespace kheper
