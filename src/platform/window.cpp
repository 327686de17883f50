#include "platform/window.hpp"

#include "platform/sdl_input.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

std::unexpected<Error> give_up(std::string cause) {
    SDL_Quit();
    return std::unexpected(Error{"kheper", 0, std::move(cause)});
}

} // namespace

void Window::Closer::operator()(SDL_Window* window) const {
    SDL_GL_DeleteContext(SDL_GL_GetCurrentContext());
    SDL_DestroyWindow(window);
    SDL_Quit();
}

Result<Window> Window::open(glm::ivec2 size, bool fullscreen) {
    // Left to choose, SDL would settle for a driver that shows nothing. SDL_VIDEODRIVER still overrides this.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland,kmsdrm");
    const bool has_display = SDL_getenv("DISPLAY") != nullptr || SDL_getenv("WAYLAND_DISPLAY") != nullptr ||
                             SDL_getenv("SDL_VIDEODRIVER") != nullptr;
    if (!has_display || SDL_Init(SDL_INIT_VIDEO) != 0) {
        return give_up(
            "there is no display to open a window on. These commands need none: list, check, sim, shot, verify, solve");
    }
    SDL_StopTextInput();
    Result<Window> window = create(size, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                             (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
    if (window) {
        SDL_SetWindowMinimumSize(window->window_.get(), 320, 180);
        SDL_GL_SetSwapInterval(1);
    }
    return window;
}

Result<Window> Window::open_offscreen() {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return give_up(fmt::format("cannot draw without a display: {}", SDL_GetError()));
    }
    return create({16, 16}, SDL_WINDOW_HIDDEN);
}

Result<Window> Window::create(glm::ivec2 size, unsigned flags) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 4);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 1);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window* handle = SDL_CreateWindow("Kheper", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                          flags | SDL_WINDOW_OPENGL);
    if (handle == nullptr || SDL_GL_CreateContext(handle) == nullptr) {
        return give_up(fmt::format("drawing needs OpenGL 4.1, which this system does not give: {}", SDL_GetError()));
    }
    Window window;
    window.window_.reset(handle);
    return window;
}

glm::ivec2 Window::pixels() const {
    glm::ivec2 size{};
    SDL_GL_GetDrawableSize(window_.get(), &size.x, &size.y);
    return glm::max(size, 1);
}

std::vector<Input> Window::poll() {
    glm::ivec2 size{};
    SDL_GetWindowSize(window_.get(), &size.x, &size.y);
    std::vector<Input> inputs;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (std::optional<Input> input = translate(event, size)) {
            inputs.push_back(std::move(*input));
        }
    }
    return inputs;
}

void Window::show_frame() {
    SDL_GL_SwapWindow(window_.get());
}

void Window::capture_mouse(bool captured) {
    if (std::exchange(captured_, captured) != captured) {
        // This also drops the motion already queued, which would otherwise jerk the view.
        SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
    }
}

void Window::set_fullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

} // namespace kheper
