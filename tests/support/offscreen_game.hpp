#pragma once

#include "app/game.hpp"
#include "support/sandbox.hpp"

#include <SDL.h>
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
        game.reset();
        game = std::make_unique<Game>(launch);
        SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), 320, 180); // For a software renderer's sake.
    }

    void pass(double seconds) {
        constexpr double frame = 0.1;
        while (seconds > 1e-9) {
            game->frame(std::min(seconds, frame));
            seconds -= frame;
        }
    }

    void press(std::initializer_list<SDL_Scancode> keys) {
        for (const SDL_Scancode key : keys) {
            for (const SDL_EventType type : {SDL_KEYDOWN, SDL_KEYUP}) {
                SDL_Event event{.key = {.type = type, .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}};
                SDL_PushEvent(&event);
            }
        }
        pass(0.001);
    }

    Sandbox home;
    std::unique_ptr<Game> game;
};

} // namespace kheper
