#include "platform/video.hpp"

#include "platform/windows/win32.hpp"

namespace kheper {

bool choose_display() {
    return true;
}

// Windows gives a context only to a window, so a hidden one serves.
void choose_no_display() {}

void note_full_screen(SDL_Window* /*window*/, bool /*is_full*/) {}

} // namespace kheper

// SDL 3.2.10 looks up dark mode's functions by number, and crashes printing that number as text if one is missing, as
// under wine. The linker puts this in the way.
extern "C" FARPROC find_library_function(HMODULE library, const char* name) asm("__wrap_SDL_LoadFunction_REAL");
extern "C" FARPROC find_library_function(HMODULE library, const char* name) {
    return GetProcAddress(library, name);
}
