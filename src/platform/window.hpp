#pragma once

#include "core/enum_names.hpp"
#include "core/error.hpp"
#include "platform/gamepads.hpp"
#include "platform/panel_input.hpp"

#include <memory>
#include <optional>

struct SDL_Window;

namespace kheper {

/// Of the current context. Null if it has none of that name.
void (*find_gl_function(const char* name))();

/// A window with a current context of OpenGL 3.3 or WebGL 2. There is one at a time, and it outlives all that is drawn
/// with it.
class Window {
public:
    NESTED_NAMED_ENUM(Mode, windowed, borderless, exclusive)

    static Result<Window> open(glm::ivec2 size, Mode mode);
    /// Only the context, for drawing pictures where there is no display.
    static Result<Window> open_offscreen();

    [[nodiscard]] glm::ivec2 pixels() const;
    [[nodiscard]] std::vector<Input> poll();
    /// While they are shown, Dear ImGui is given every event too. It needs a context, which must outlive the window.
    void show_panels(bool shown);
    void begin_panels();
    void show_frame();
    void capture_mouse(bool captured);
    void set_title(const std::string& title);
    /// Each pixel is red, green, blue and opacity.
    void set_icon(glm::ivec2 size, const void* pixels);
    void set_mode(Mode mode);
    void set_vsync(bool waits);
    void rumble(double heavy, double light, double seconds);

private:
    struct Closer {
        void operator()(SDL_Window* window) const;
    };

    static Result<Window> create(glm::ivec2 size, std::uint64_t flags);
    void turn_wheel(double notches, std::vector<Input>& inputs);

    std::unique_ptr<SDL_Window, Closer> window_;
    std::optional<Gamepads> pads_; ///< After the window, so that they are closed before SDL is.
    Mode mode_ = Mode::windowed;
    bool captured_ = false;
    bool shows_panels_ = false;
    std::optional<PanelInput> panels_; ///< Once they have been shown.
    double wheel_ = 0;                 ///< Turned so far, in notches. A touchpad turns it by small parts of one.
};

} // namespace kheper
