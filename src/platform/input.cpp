#include "platform/input.hpp"

#include "platform/sdl_input.hpp"

#include <array>

namespace kheper {
namespace {

/// In the order of SDL's numbers, from 1.
constexpr std::array mouse_buttons{"Mouse Left", "Mouse Middle", "Mouse Right", "Mouse 4", "Mouse 5"};

} // namespace

std::vector<std::string> key_names() {
    std::vector<std::string> names(mouse_buttons.begin(), mouse_buttons.end());
    names.insert(names.end(), {"Wheel Up", "Wheel Down"});
    for (int code = 0; code < SDL_NUM_SCANCODES; ++code) {
        if (const std::string name = SDL_GetScancodeName(static_cast<SDL_Scancode>(code)); !name.empty()) {
            names.push_back(name);
        }
    }
    return names;
}

std::string key_label(const std::string& key) {
    if (key.starts_with("Pad ")) {
        const std::string button = key.substr(4);
        return button == "Up" || button == "Down" || button == "Left" || button == "Right" ? "D-pad " + button : button;
    }
    const std::string label = SDL_GetKeyName(SDL_GetKeyFromScancode(SDL_GetScancodeFromName(key.c_str())));
    return label.empty() ? key : label;
}

std::optional<Input> translate(const SDL_Event& event, const Vec2& window_size) {
    switch (event.type) {
    case SDL_KEYDOWN:
        return Input{.type = event.key.repeat != 0 ? Input::Type::repeat : Input::Type::press,
                     .key = SDL_GetScancodeName(event.key.keysym.scancode)};
    case SDL_KEYUP:
        return Input{.type = Input::Type::release, .key = SDL_GetScancodeName(event.key.keysym.scancode)};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event.button.button < 1 || event.button.button > mouse_buttons.size()) {
            return std::nullopt;
        }
        return Input{.type = event.type == SDL_MOUSEBUTTONDOWN ? Input::Type::press : Input::Type::release,
                     .key = mouse_buttons[event.button.button - 1],
                     .pointer = Vec2{event.button.x, event.button.y} / window_size};
    case SDL_MOUSEWHEEL:
        if (event.wheel.y == 0) {
            return std::nullopt;
        }
        return Input{.type = Input::Type::press, .key = event.wheel.y > 0 ? "Wheel Up" : "Wheel Down"};
    case SDL_MOUSEMOTION:
        return Input{.type = Input::Type::motion,
                     .motion = {event.motion.xrel, event.motion.yrel},
                     .pointer = Vec2{event.motion.x, event.motion.y} / window_size};
    case SDL_WINDOWEVENT:
        if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) {
            return std::nullopt;
        }
        return Input{.type = Input::Type::focus_lost};
    case SDL_QUIT:
        return Input{.type = Input::Type::quit};
    default:
        return std::nullopt;
    }
}

} // namespace kheper
