#include "platform/window.hpp"

#include "platform/host.hpp"
#include "platform/sdl_input.hpp"
#include "platform/video.hpp"

#include <fmt/core.h>

#include <utility>

namespace kheper {
namespace {

std::unexpected<Error> give_up(std::string cause) {
    SDL_Quit();
    return std::unexpected(Error{"kheper", 0, std::move(cause)});
}

/// A size in the desktop's own units as the window's, and no larger than the screen has room for.
glm::ivec2 fitted_to_desktop(glm::ivec2 size) {
    const SDL_DisplayID display = SDL_GetPrimaryDisplay();
    const float scale = std::max(SDL_GetDisplayContentScale(display), 1.0F);
    const glm::ivec2 scaled{glm::vec2{size} * scale};
    // The window is centred without its title bar, which must stay on the screen.
    const int margin = static_cast<int>(40 * scale);
    SDL_Rect room{};
    return SDL_GetDisplayUsableBounds(display, &room) ? glm::min(scaled, {room.w, room.h - 2 * margin}) : scaled;
}

} // namespace

void (*find_gl_function(const char* name))() {
    return SDL_GL_GetProcAddress(name);
}

void Window::Closer::operator()(SDL_Window* window) const {
    SDL_GL_DestroyContext(SDL_GL_GetCurrentContext());
    SDL_DestroyWindow(window);
    SDL_Quit();
}

Result<Window> Window::open(glm::ivec2 size, Mode mode) {
    SDL_SetAppMetadata("Kheper", nullptr, "kheper");
    SDL_SetHint(SDL_HINT_KEYCODE_OPTIONS, "none");
    if (!choose_display() || !SDL_Init(SDL_INIT_VIDEO)) {
        return give_up(
            "there is no display to open a window on. These commands need none: list, check, sim, shot, verify, solve");
    }
    Result<Window> window = create(fitted_to_desktop(size), SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY);
    if (window) {
        // While it is hidden, since this would undo a size that the desktop had just given it.
        SDL_SetWindowMinimumSize(window->window_.get(), 320, 180);
        SDL_ShowWindow(window->window_.get());
        window->set_mode(mode);
        window->pads_.emplace();
    }
    return window;
}

Result<Window> Window::open_offscreen() {
    choose_no_display();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (!SDL_Init(SDL_INIT_VIDEO)) {
        return give_up(fmt::format("cannot draw without a display: {}", SDL_GetError()));
    }
    return create({16, 16}, 0);
}

Result<Window> Window::create(glm::ivec2 size, std::uint64_t flags) {
    const GlVersion version = gl_version();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, version.major);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, version.minor);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, version.profile);
    // Only finished pictures are copied to the window.
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 0);
    SDL_Window* handle = SDL_CreateWindow("Kheper", size.x, size.y, flags | SDL_WINDOW_HIDDEN | SDL_WINDOW_OPENGL);
    if (handle == nullptr || SDL_GL_CreateContext(handle) == nullptr) {
        return give_up(
            fmt::format("drawing needs {}, which this system does not give: {}", version.name, SDL_GetError()));
    }
    Window window;
    window.window_.reset(handle);
    return window;
}

glm::ivec2 Window::pixels() const {
    glm::ivec2 size{};
    SDL_GetWindowSizeInPixels(window_.get(), &size.x, &size.y);
    return glm::max(size, 1);
}

void Window::turn_wheel(double notches, std::vector<Input>& inputs) {
    wheel_ = wheel_ * notches < 0 ? notches : wheel_ + notches;
    if (std::abs(wheel_) >= 0.5) {
        const std::string key = std::exchange(wheel_, 0) > 0 ? "Wheel Up" : "Wheel Down";
        inputs.insert(inputs.end(),
                      {{.type = Input::Type::press, .key = key}, {.type = Input::Type::release, .key = key}});
    }
}

std::vector<Input> Window::poll() {
    glm::ivec2 size{};
    SDL_GetWindowSize(window_.get(), &size.x, &size.y);
    if (panels_) {
        panels_->begin_poll();
    }
    const bool ignores_motion = captured_ && !is_mouse_held(window_.get());
    std::vector<Input> inputs;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (panels_ && (shows_panels_ || event.type == SDL_EVENT_KEY_UP)) {
            panels_->take(event);
        }
        if (event.type == SDL_EVENT_MOUSE_WHEEL) {
            turn_wheel(event.wheel.y, inputs);
        } else if (event.type == SDL_EVENT_MOUSE_MOTION && ignores_motion) {
            continue;
        } else if (std::optional<Input> input = translate(event, size)) {
            inputs.push_back(std::move(*input));
        } else if (pads_) {
            pads_->translate(event, inputs);
        }
    }
    if (pads_) {
        pads_->add_repeats(inputs);
    }
    return inputs;
}

void Window::show_panels(bool shown) {
    if (shown && !panels_) {
        panels_.emplace(window_.get());
    }
    if (std::exchange(shows_panels_, shown) != shown) {
        shown ? SDL_StartTextInput(window_.get()) : SDL_StopTextInput(window_.get());
    }
}

void Window::begin_panels() {
    if (panels_) {
        panels_->begin_frame();
    }
}

void Window::show_frame() {
    SDL_GL_SwapWindow(window_.get());
}

void Window::capture_mouse(bool captured) {
    if (std::exchange(captured_, captured) != captured) {
        hold_mouse(window_.get(), captured);
        SDL_FlushEvent(SDL_EVENT_MOUSE_MOTION); // What is already queued would jerk the view.
    }
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) {
        SDL_SetWindowTitle(window_.get(), title.c_str());
    }
}

void Window::set_icon(glm::ivec2 size, const void* pixels) {
    // SDL only reads them.
    SDL_Surface* icon =
        SDL_CreateSurfaceFrom(size.x, size.y, SDL_PIXELFORMAT_RGBA32, const_cast<void*>(pixels), 4 * size.x);
    SDL_SetWindowIcon(window_.get(), icon);
    SDL_DestroySurface(icon);
}

void Window::set_mode(Mode mode) {
    if (std::exchange(mode_, mode) != mode) {
        fill_screen(window_.get(), mode);
    }
}

void Window::set_vsync(bool waits) { // NOLINT(readability-convert-member-functions-to-static): it is this context's
    if (!host_traits().paces_frames) {
        SDL_GL_SetSwapInterval(waits ? 1 : 0);
    }
}

void Window::rumble(double heavy, double light, double seconds) {
    if (pads_) {
        pads_->rumble(heavy, light, seconds);
    }
}

} // namespace kheper
