#include "platform/video.hpp"

namespace kheper {

bool choose_display() {
    return true;
}

// Windows gives a context only to a window, so a hidden one serves.
void choose_no_display() {}

void note_full_screen(SDL_Window* /*window*/, bool /*is_full*/) {}

} // namespace kheper
