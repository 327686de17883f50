// The game's half of what it shares with its page. web/page/game/module.ts has the other half.
#include "platform/host.hpp"

#include <SDL3/SDL.h>
#include <emscripten.h>

#include <set>
#include <utility>

namespace kheper {
namespace {

void push_event(SDL_Event event) {
    SDL_PushEvent(&event);
}

} // namespace

// clang-format off
EM_JS_DEPS(page, "$UTF8ToString")
EM_JS(double, page_level_progress, (const char* name), { return Module['page'].levelProgress(UTF8ToString(name)); })
EM_JS(void, page_opened, (const char* problem), { Module['page'].opened(problem ? UTF8ToString(problem) : null); })
EM_JS(void, page_started, (), { Module['page'].started(); })
EM_JS(void, page_ended, (int status), { Module['page'].ended(status); })
// clang-format on

HostTraits host_traits() {
    return {.can_quit = false,
            .has_workbench = false,
            .has_fixed_data = true,
            .paces_frames = true,
            .has_local_links = false,
            .reserves_control = true};
}

int run_frames(std::function<std::optional<int>()> frame) {
    static std::function<std::optional<int>()> kept;
    kept = std::move(frame);
    const auto call = [] {
        static bool has_started = false;
        if (const std::optional<int> status = kept()) {
            emscripten_cancel_main_loop();
            kept = nullptr;
            page_ended(*status);
        } else if (!std::exchange(has_started, true)) {
            page_started();
        }
    };
    emscripten_set_main_loop(call, 0, false);
    return 0;
}

void wait_between_frames(double /*seconds*/) {}

bool answer_drop(const std::optional<std::string>& problem) {
    page_opened(problem ? problem->c_str() : nullptr);
    return true;
}

Result<double> fetch_level(const std::string& name) {
    const double share = page_level_progress(name.c_str());
    if (share < 0) {
        return std::unexpected(
            Error{name, 0, "this level could not be downloaded. Check the connection, and choose it again"});
    }
    return share;
}

extern "C" {

EMSCRIPTEN_KEEPALIVE void kheper_interrupt() {
    push_event({.type = SDL_EVENT_WINDOW_FOCUS_LOST});
}

EMSCRIPTEN_KEEPALIVE void kheper_mouse_button(int number, bool is_down) {
    push_event({.button = {.type = is_down ? SDL_EVENT_MOUSE_BUTTON_DOWN : SDL_EVENT_MOUSE_BUTTON_UP,
                           .button = static_cast<Uint8>(number)}});
}

EMSCRIPTEN_KEEPALIVE void kheper_open(const char* path) {
    static std::set<std::string> paths; // An event only points to its text.
    push_event({.drop = {.type = SDL_EVENT_DROP_FILE, .data = paths.emplace(path).first->c_str()}});
}

EMSCRIPTEN_KEEPALIVE void kheper_quit() {
    push_event({.type = SDL_EVENT_QUIT});
}
}

} // namespace kheper
