#pragma once

#include "app/application.hpp"
#include "support/sandbox.hpp"

#include <SDL3/SDL.h>
#include <gmock/gmock.h>

namespace kheper {

/// The whole game with no display, and a home of its own.
class OffscreenGame : public testing::Test {
protected:
    OffscreenGame() {
        for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
            setenv(folder, home.path().c_str(), 1);
        }
        setenv("SDL_VIDEODRIVER", "offscreen", 1);
        setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1); // A window that is not on a screen has no focus.
        setenv("KHEPER_AUDIO", "none", 1);
        home.write("kheper/settings.toml", "render_scale = 0.25");
    }

    void open(const LaunchOptions& launch) {
        application.reset();
        application = std::make_unique<Application>(launch);
        SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), 320, 180); // For a software renderer's sake.
        wait_for_level();
        game = application->game();
    }

    void wait_for_level() const {
        while (application->is_loading()) {
            application->frame(0);
        }
    }

    void pass(double seconds) {
        constexpr double frame = 0.1;
        while (seconds > 1e-9) {
            application->frame(std::min(seconds, frame));
            wait_for_level();
            seconds -= frame;
        }
    }

    static void send_key(SDL_EventType type, SDL_Scancode key) {
        SDL_Event event{
            .key = {.type = type, .scancode = key, .key = SDL_GetKeyFromScancode(key, SDL_KMOD_NONE, true)}};
        SDL_PushEvent(&event);
    }

    void press(std::initializer_list<SDL_Scancode> keys) {
        for (const SDL_Scancode key : keys) {
            send_key(SDL_EVENT_KEY_DOWN, key);
            send_key(SDL_EVENT_KEY_UP, key);
        }
        pass(0.001);
    }

    Sandbox home;
    std::unique_ptr<Application> application;
    Game* game = nullptr;
};

} // namespace kheper
