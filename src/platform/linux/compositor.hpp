#pragma once

struct SDL_Window;

namespace kheper {

/// Asks an X11 desktop to stop compositing while the window is up, which saves a frame of delay; or takes that back.
void bypass_compositor(SDL_Window* window, bool bypasses);

} // namespace kheper
