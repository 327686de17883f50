# The window, the keyboard, the mouse and gamepads. All else is left out, since every first build waits for this.
find_package(SDL3 3.2.10 CONFIG QUIET GLOBAL)
if(SDL3_FOUND)
    return()
endif()

foreach(part AUDIO CAMERA DIALOG GPU HAPTIC POWER RENDER VULKAN KMSDRM LIBURING HIDAPI_LIBUSB ASSEMBLY SHARED
        TEST_LIBRARY INSTALL)
    set(SDL_${part} OFF CACHE BOOL "" FORCE)
endforeach()
set(SDL_STATIC ON CACHE BOOL "" FORCE)
set(CMAKE_C_FLAGS_RELEASE "-O1 -DNDEBUG -DSDL_LEAN_AND_MEAN")
fetch_library(sdl3 GIT_REPOSITORY https://github.com/libsdl-org/SDL GIT_TAG release-3.2.10 GIT_SHALLOW ON)
