// For platform/ alone: what each system does in its own way for a Window.
#pragma once

#include "platform/window.hpp"

#include <SDL3/SDL.h>

namespace kheper {

struct GlVersion {
    int profile = SDL_GL_CONTEXT_PROFILE_CORE;
    int major = 3;
    int minor = 3;
    const char* name = "OpenGL 3.3";
};
GlVersion gl_version();

/// Before SDL starts. False if there is plainly no display.
bool choose_display();
/// The same, for a context that is never shown.
void choose_no_display();

void fill_screen(SDL_Window* window, Window::Mode mode);
/// After that.
void note_full_screen(SDL_Window* window, bool is_full);
void hold_mouse(SDL_Window* window, bool is_held);
/// A page may be refused it, until the player clicks.
bool is_mouse_held(SDL_Window* window);

} // namespace kheper
