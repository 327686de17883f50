#include "platform/video.hpp"

#include "platform/linux/compositor.hpp"

#include <algorithm>
#include <array>

namespace kheper {

bool choose_display() {
    // Left to choose, SDL would settle for a driver that shows nothing. SDL_VIDEODRIVER still overrides this.
    SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "x11,wayland");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0"); // That is for full screen alone.
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "SDL_VIDEO_DRIVER"},
                               [](const char* name) { return SDL_getenv(name) != nullptr; });
}

void choose_no_display() {
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
}

void note_full_screen(SDL_Window* window, bool is_full) {
    bypass_compositor(window, is_full);
}

} // namespace kheper
