// A browser grants the mouse and the whole screen only on a click or a key, so the page asks for both.
#include "platform/video.hpp"

#include <emscripten.h>

namespace kheper {

// clang-format off
EM_JS(void, page_want_mouse, (bool is_wanted), { Module['page'].wantMouse(!!is_wanted); })
EM_JS(void, page_want_full_screen, (bool is_wanted), { Module['page'].wantFullScreen(!!is_wanted); })
EM_JS(bool, page_has_mouse, (), { return !!document.pointerLockElement; })
// SDL then gets this context. It cannot itself ask for the faster of two cards, or to be told the card's name.
EM_JS(void, page_make_context, (), {
    const options = {alpha: false, antialias: false, depth: false, powerPreference: 'high-performance'};
    Module['canvas'].getContext('webgl2', options)?.getExtension('WEBGL_debug_renderer_info');
})
// clang-format on

GlVersion gl_version() {
    return {.profile = SDL_GL_CONTEXT_PROFILE_ES, .major = 3, .minor = 0, .name = "WebGL 2"};
}

bool choose_display() {
    page_make_context();
    return true;
}

void choose_no_display() {}

void fill_screen(SDL_Window* /*window*/, Window::Mode mode) {
    page_want_full_screen(mode != Window::Mode::windowed);
}

void hold_mouse(SDL_Window* /*window*/, bool is_held) {
    page_want_mouse(is_held);
}

bool is_mouse_held(SDL_Window* /*window*/) {
    return page_has_mouse();
}

} // namespace kheper
