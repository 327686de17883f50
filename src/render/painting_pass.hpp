#pragma once

#include "render/picture_options.hpp"
#include "render/scene.hpp"
#include "render/shader.hpp"
#include "render/target.hpp"

namespace kheper {

/// Draws a scene that is a painting.
class PaintingPass {
public:
    PaintingPass(const Path& shaders, const PictureOptions& options);

    void draw(const Scene& scene, const Target& target);

private:
    PictureOptions options_;
    Shader paint_;
    Shader plaster_;
    Mesh strokes_{2, 3, 4};
    ImageTexture grain_;
    bool has_grain_ = false;
    ScreenFill screen_;
};

} // namespace kheper
