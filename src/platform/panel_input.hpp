#pragma once

#include <cstdint>
#include <vector>

union SDL_Event;
struct SDL_Window;

namespace kheper {

/// Gives Dear ImGui the keyboard, the mouse and the clipboard. It needs a context, and a window that outlives it.
class PanelInput {
public:
    explicit PanelInput(SDL_Window* window);

    /// Before each round of events.
    void begin_poll();
    void take(const SDL_Event& event);
    /// Before each frame of panels.
    void begin_frame();

private:
    SDL_Window* window_;
    // Dear ImGui sees only what is down at each frame, and would miss a tap within one.
    std::uint32_t buttons_tapped_ = 0;
    std::vector<int> keys_let_go_;
    std::uint64_t last_frame_ = 0; ///< In SDL's nanoseconds.
};

} // namespace kheper
