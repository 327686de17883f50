#pragma once

#include "core/enum_names.hpp"
#include "core/error.hpp"
#include "platform/gamepads.hpp"

#include <memory>
#include <optional>

struct SDL_Window;

namespace kheper {

/// A window with a current OpenGL 3.3 context. There is one at a time, and it outlives all that is drawn with it.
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
    void set_mode(Mode mode);
    void set_vsync(bool waits);
    void rumble(double heavy, double light, double seconds);

private:
    struct Closer {
        void operator()(SDL_Window* window) const;
    };

    static Result<Window> create(glm::ivec2 size, unsigned flags);

    std::unique_ptr<SDL_Window, Closer> window_;
    std::optional<Gamepads> pads_; ///< After the window, so that they are closed before SDL is.
    Mode mode_ = Mode::windowed;
    bool captured_ = false;
    bool shows_panels_ = false;
    std::vector<int> keys_let_go_; ///< Scancodes that the panels will hear of at the next poll.
};

/// A function of the current OpenGL context, or null.
void (*find_gl_function(const char* name))();

} // namespace kheper
