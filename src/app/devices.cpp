#include "app/devices.hpp"

#include "platform/folders.hpp"

namespace kheper {
namespace {

PictureOptions picture_here(const Settings& settings) {
    load_opengl(find_gl_function);
    return picture_options_of(settings, is_drawn_in_software() ? Quality::low : Quality::high);
}

} // namespace

Devices::Devices()
    : panel_context(install_folder() / "fonts/text.ttf"),
      window(or_throw(Window::open({1280, 720}, profile.settings().window))),
      render(picture_here(profile.settings()), &mixer) {
    if (const Result<Image> icon = read_image(install_folder() / "data/icon.png")) {
        window.set_icon(icon->size, icon->pixels.data());
    }
    apply_settings();
}

void Devices::apply_settings() {
    const Settings& settings = profile.settings();
    window.set_mode(settings.window);
    window.set_vsync(settings.vsync);
    mixer.set_volumes({settings.volume, settings.effects_volume, settings.music_volume});
    render.set_options(picture_here(settings));
}

} // namespace kheper
