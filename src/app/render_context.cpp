#include "app/render_context.hpp"

#include "platform/folders.hpp"

namespace kheper {

RenderContext::RenderContext(const PictureOptions& options, Mixer* speakers)
    : renderer(shaders_folder(), options), canvas(or_throw(Typeface::load(install_folder() / "fonts/text.ttf"))),
      patterns(or_throw(Typeface::load(install_folder() / "fonts/hieroglyphs.ttf"))), mixer(speakers) {}

void RenderContext::set_options(const PictureOptions& options) {
    if (options != renderer.options()) {
        renderer = Renderer(shaders_folder(), options);
    }
}

void RenderContext::reload_shaders() {
    renderer = Renderer(shaders_folder(), renderer.options());
}

} // namespace kheper
