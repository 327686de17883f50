#pragma once

#include "audio/mixer.hpp"
#include "present/look/material_painter.hpp"
#include "present/look/model_library.hpp"
#include "render/renderer.hpp"

namespace kheper {

/// All that drawing needs, whatever the level. It needs a current OpenGL context, and throws BadInput.
struct RenderContext {
    explicit RenderContext(const PictureOptions& options, Mixer* speakers = nullptr);

    // If either throws, the renderer is as it was.
    void set_options(const PictureOptions& options);
    void reload_shaders();

    Renderer renderer;
    Canvas canvas;
    MaterialPainter painter;
    ModelLibrary models;
    Mixer* mixer; ///< Null where there is no sound to be made.
};

} // namespace kheper
