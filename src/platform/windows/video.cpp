#include "platform/video.hpp"

#include "platform/windows/win32.hpp"

namespace kheper {

bool choose_display() {
    // Held for good. Under wine it has a thread, which would crash when SDL unloads it.
    LoadLibraryExW(L"xinput1_4.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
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
