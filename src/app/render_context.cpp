#include "app/render_context.hpp"

#include "platform/folders.hpp"
#include "platform/window.hpp"

namespace kheper {
namespace {

Renderer first_renderer(const PictureOptions& options) {
    load_opengl(find_gl_function);
    return {shaders_folder(), options};
}

} // namespace

RenderContext::RenderContext(const PictureOptions& options, Mixer* speakers)
    : renderer(first_renderer(options)), canvas(or_throw(Typeface::load(install_folder() / "fonts/text.ttf"))),
      painter(or_throw(Typeface::load(install_folder() / "fonts/hieroglyphs.ttf"))), mixer(speakers) {}

void RenderContext::set_options(const PictureOptions& options) {
    if (options != renderer.options()) {
        renderer = Renderer(shaders_folder(), options);
    }
}

void RenderContext::reload_shaders() {
    renderer = Renderer(shaders_folder(), renderer.options());
}

} // namespace kheper
