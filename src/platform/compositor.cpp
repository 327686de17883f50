#include "platform/compositor.hpp"

#include <SDL_syswm.h>

namespace kheper {

// SDL can ask only as it makes a window, and never takes it back.
void bypass_compositor(SDL_Window* window, bool bypasses) {
    SDL_SysWMinfo system{};
    SDL_GetVersion(&system.version);
    if (SDL_GetWindowWMInfo(window, &system) == SDL_TRUE && system.subsystem == SDL_SYSWM_X11) {
        Display* display = system.info.x11.display;
        const long request = bypasses ? 1 : 0;
        XChangeProperty(display, system.info.x11.window, XInternAtom(display, "_NET_WM_BYPASS_COMPOSITOR", False),
                        XA_CARDINAL, 32, PropModeReplace, reinterpret_cast<const unsigned char*>(&request), 1);
    }
}

} // namespace kheper
