#include "platform/input.hpp"

#include "platform/sdl_input.hpp"

#include <cctype>

namespace kheper {
namespace {

Input key_input(Input::Type type, const SDL_KeyboardEvent& event) {
    const bool has_letter = event.key > ' ' && event.key <= '~';
    return {.type = type,
            .key = name_of_key(event.scancode),
            .letter = has_letter ? std::string(1, static_cast<char>(std::toupper(static_cast<int>(event.key)))) : ""};
}

} // namespace

std::optional<Input> translate(const SDL_Event& event, const Vec2& window_size) {
    switch (event.type) {
    case SDL_EVENT_KEY_DOWN:
        if (event.key.scancode == SDL_SCANCODE_RETURN && (event.key.mod & SDL_KMOD_ALT) != 0) {
            return event.key.repeat ? std::nullopt : std::optional(Input{.type = Input::Type::full_screen});
        }
        return key_input(event.key.repeat ? Input::Type::repeat : Input::Type::press, event.key);
    case SDL_EVENT_KEY_UP:
        return key_input(Input::Type::release, event.key);
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
        if (event.button.button < 1 || event.button.button > mouse_buttons.size()) {
            return std::nullopt;
        }
        return Input{.type = event.type == SDL_EVENT_MOUSE_BUTTON_DOWN ? Input::Type::press : Input::Type::release,
                     .key = mouse_buttons[event.button.button - 1],
                     .pointer = Vec2{event.button.x, event.button.y} / window_size};
    case SDL_EVENT_MOUSE_MOTION:
        return Input{.type = Input::Type::motion,
                     .motion = {event.motion.xrel, event.motion.yrel},
                     .pointer = Vec2{event.motion.x, event.motion.y} / window_size};
    case SDL_EVENT_WINDOW_FOCUS_LOST:
        return Input{.type = Input::Type::focus_lost};
    case SDL_EVENT_DROP_FILE:
        return Input{.type = Input::Type::drop, .file = event.drop.data};
    case SDL_EVENT_QUIT:
        return Input{.type = Input::Type::quit};
    default:
        return std::nullopt;
    }
}

} // namespace kheper
