// Knows meshes and lights, not rules. It needs a current OpenGL 4.1 context for as long as it lives.
#pragma once

#include "render/canvas.hpp"
#include "render/scene_pass.hpp"

namespace kheper {

class Renderer {
public:
    /// Throws BadInput if a shader is missing or broken.
    explicit Renderer(const Path& shaders);

    /// Draws the scene, adds bloom, maps it to the display's range, and lays the canvas over it.
    const Target& draw(const Scene& scene, const Canvas& canvas, glm::ivec2 size);

private:
    struct Targets {
        explicit Targets(glm::ivec2 size);

        Target samples;
        std::vector<Target> pyramid; ///< The picture, then its bloom at ever smaller sizes.
        Target display;
    };

    void spread_bloom(const std::vector<Target>& pyramid) const;
    void draw_canvas(const Canvas& canvas);

    ScenePass scene_pass_;
    Shader bloom_;
    Shader develop_;
    Shader overlay_;
    ScreenFill screen_;
    Triangles canvas_triangles_{2, 2, 4};
    GlName atlas_{GlName::Kind::texture};
    std::size_t atlas_glyphs_ = 0;
    Targets targets_{glm::ivec2{1}};
};

} // namespace kheper
