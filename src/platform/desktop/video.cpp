#include "platform/video.hpp"

namespace kheper {

GlVersion gl_version() {
    return {};
}

void fill_screen(SDL_Window* window, Window::Mode mode) {
    const SDL_DisplayMode* desktop = SDL_GetDesktopDisplayMode(SDL_GetDisplayForWindow(window));
    SDL_SetWindowFullscreenMode(window, mode == Window::Mode::exclusive ? desktop : nullptr);
    SDL_SetWindowFullscreen(window, mode != Window::Mode::windowed);
    note_full_screen(window, mode != Window::Mode::windowed);
}

void hold_mouse(SDL_Window* window, bool is_held) {
    SDL_SetWindowRelativeMouseMode(window, is_held);
}

bool is_mouse_held(SDL_Window* window) {
    return SDL_GetWindowRelativeMouseMode(window);
}

} // namespace kheper
