#include "platform/window.hpp"

#include "platform/compositor.hpp"
#include "platform/sdl_input.hpp"

#include <backends/imgui_impl_sdl.h>
#include <fmt/core.h>

namespace kheper {
namespace {

bool knows_panels() {
    return ImGui::GetCurrentContext() != nullptr && ImGui::GetIO().BackendPlatformUserData != nullptr;
}

/// Dear ImGui finds its own shortcuts, such as Ctrl+A in a box of text, by their place on a US keyboard.
SDL_Event by_letter(SDL_Event event) {
    SDL_Keysym& key = event.key.keysym;
    if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && key.sym >= SDLK_a && key.sym <= SDLK_z) {
        key.scancode = static_cast<SDL_Scancode>(SDL_SCANCODE_A + (key.sym - SDLK_a));
    }
    return event;
}

std::unexpected<Error> give_up(std::string cause) {
    SDL_Quit();
    return std::unexpected(Error{"kheper", 0, std::move(cause)});
}

} // namespace

void Window::Closer::operator()(SDL_Window* window) const {
    if (knows_panels()) {
        ImGui_ImplSDL2_Shutdown();
    }
    SDL_GL_DeleteContext(SDL_GL_GetCurrentContext());
    SDL_DestroyWindow(window);
    SDL_Quit();
}

Result<Window> Window::open(glm::ivec2 size, Mode mode) {
    // Left to choose, SDL would settle for a driver that shows nothing. SDL_VIDEODRIVER still overrides this.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland,kmsdrm");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0"); // `set_mode` asks, in full screen alone.
    const bool has_display = SDL_getenv("DISPLAY") != nullptr || SDL_getenv("WAYLAND_DISPLAY") != nullptr ||
                             SDL_getenv("SDL_VIDEODRIVER") != nullptr;
    if (!has_display || SDL_Init(SDL_INIT_VIDEO) != 0) {
        return give_up(
            "there is no display to open a window on. These commands need none: list, check, sim, shot, verify, solve");
    }
    SDL_StopTextInput();
    if (SDL_Rect desktop; SDL_GetDisplayUsableBounds(0, &desktop) == 0) {
        size = glm::min(size, {desktop.w, desktop.h});
    }
    Result<Window> window = create(size, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window) {
        SDL_SetWindowMinimumSize(window->window_.get(), 320, 180);
        window->set_mode(mode);
        window->pads_.emplace();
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
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window* handle = SDL_CreateWindow("Kheper", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                          flags | SDL_WINDOW_OPENGL);
    if (handle == nullptr || SDL_GL_CreateContext(handle) == nullptr) {
        return give_up(fmt::format("drawing needs OpenGL 3.3, which this system does not give: {}", SDL_GetError()));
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
    for (const int key : std::exchange(keys_let_go_, {})) {
        const SDL_Event event{.key = {.type = SDL_KEYUP, .keysym = {.scancode = static_cast<SDL_Scancode>(key)}}};
        ImGui_ImplSDL2_ProcessEvent(&event);
    }
    std::vector<Input> inputs;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        // Dear ImGui sees only which keys are down at each frame, and would miss a tap within one.
        if (shows_panels_ && event.type == SDL_KEYUP) {
            keys_let_go_.push_back(by_letter(event).key.keysym.scancode);
        } else if (shows_panels_) {
            const SDL_Event told = by_letter(event);
            ImGui_ImplSDL2_ProcessEvent(&told);
        }
        if (std::optional<Input> input = translate(event, size)) {
            inputs.push_back(*input);
            if (event.type == SDL_MOUSEWHEEL) {
                inputs.push_back({.type = Input::Type::release, .key = input->key});
            }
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
    if (shown && !knows_panels()) {
        ImGui_ImplSDL2_InitForOpenGL(window_.get(), SDL_GL_GetCurrentContext());
    }
    if (std::exchange(shows_panels_, shown) != shown) {
        shown ? SDL_StartTextInput() : SDL_StopTextInput();
    }
}

void Window::begin_panels() { // NOLINT(readability-convert-member-functions-to-static): they are this window's
    ImGui_ImplSDL2_NewFrame();
    // That asks X11 where the pointer is, and SDL answers from a cache that a pointer which is warped does not refresh.
    glm::ivec2 pointer{};
    SDL_GetMouseState(&pointer.x, &pointer.y);
    ImGui::GetIO().MousePos = {static_cast<float>(pointer.x), static_cast<float>(pointer.y)};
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

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) {
        SDL_SetWindowTitle(window_.get(), title.c_str());
    }
}

void Window::set_mode(Mode mode) {
    constexpr std::array<Uint32, 3> flags{0, SDL_WINDOW_FULLSCREEN_DESKTOP, SDL_WINDOW_FULLSCREEN};
    if (std::exchange(mode_, mode) == mode) {
        return;
    }
    SDL_DisplayMode desktop{};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &desktop);
    SDL_SetWindowDisplayMode(window_.get(), &desktop);
    SDL_SetWindowFullscreen(window_.get(), flags[static_cast<std::size_t>(mode)]);
    bypass_compositor(window_.get(), mode != Mode::windowed);
}

void Window::set_vsync(bool waits) { // NOLINT(readability-convert-member-functions-to-static): it is this context's
    SDL_GL_SetSwapInterval(waits ? 1 : 0);
}

void Window::rumble(double heavy, double light, double seconds) {
    if (pads_) {
        pads_->rumble(heavy, light, seconds);
    }
}

void (*find_gl_function(const char* name))() {
    return reinterpret_cast<void (*)()>(SDL_GL_GetProcAddress(name));
}

} // namespace kheper
