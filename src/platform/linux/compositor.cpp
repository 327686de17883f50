#include "platform/linux/compositor.hpp"

#include <SDL3/SDL.h>
#include <X11/Xatom.h>
#include <X11/Xlib.h>

namespace kheper {

// SDL can ask only as it makes a window, and never takes it back.
void bypass_compositor(SDL_Window* window, bool bypasses) {
    const SDL_PropertiesID system = SDL_GetWindowProperties(window);
    if (auto* display =
            static_cast<Display*>(SDL_GetPointerProperty(system, SDL_PROP_WINDOW_X11_DISPLAY_POINTER, nullptr))) {
        const long request = bypasses ? 1 : 0;
        XChangeProperty(display, SDL_GetNumberProperty(system, SDL_PROP_WINDOW_X11_WINDOW_NUMBER, 0),
                        XInternAtom(display, "_NET_WM_BYPASS_COMPOSITOR", False), XA_CARDINAL, 32, PropModeReplace,
                        reinterpret_cast<const unsigned char*>(&request), 1);
    }
}

} // namespace kheper
