#pragma once

#include "core/error.hpp"
#include "platform/input.hpp"

#include <memory>

struct SDL_Window;

namespace kheper {

/// A window with a current OpenGL 4.1 context. There is one at a time, and it outlives all that is drawn with it.
class Window {
public:
    static Result<Window> open(glm::ivec2 size, bool fullscreen);
    /// Only the context, for drawing pictures where there is no display.
    static Result<Window> open_offscreen();

    [[nodiscard]] glm::ivec2 pixels() const;
    [[nodiscard]] std::vector<Input> poll();
    void show_frame();
    void capture_mouse(bool captured);
    void set_fullscreen(bool fullscreen);

private:
    struct Closer {
        void operator()(SDL_Window* window) const;
    };

    static Result<Window> create(glm::ivec2 size, unsigned flags);

    std::unique_ptr<SDL_Window, Closer> window_;
    bool captured_ = false;
};

} // namespace kheper
