#include "platform/input.hpp"

#include "core/text.hpp"
#include "platform/sdl_input.hpp"

#include <fmt/core.h>

#include <array>

namespace kheper {
namespace {

/// In the order of SDL's numbers, from 1.
constexpr std::array mouse_buttons{"Mouse Left", "Mouse Middle", "Mouse Right", "Mouse 4", "Mouse 5"};

constexpr std::string_view nameless_prefix = "Key ";

/// SDL has no name for some that a US keyboard lacks, such as the one beside left Shift. Those go by their number.
std::string name_of_key(SDL_Scancode code) {
    const std::string name = SDL_GetScancodeName(code);
    return SDL_GetScancodeFromName(name.c_str()) == code && !name.empty()
               ? name
               : fmt::format("{}{}", nameless_prefix, static_cast<int>(code));
}

SDL_Scancode key_named(const std::string& name) {
    const auto number =
        name.starts_with(nameless_prefix) ? parse_number(name.substr(nameless_prefix.size())) : std::nullopt;
    return number ? static_cast<SDL_Scancode>(*number) : SDL_GetScancodeFromName(name.c_str());
}

Input key_input(Input::Type type, const SDL_Keysym& key) {
    return {.type = type,
            .key = name_of_key(key.scancode),
            .letter = key.sym > ' ' && key.sym <= '~' ? SDL_GetKeyName(key.sym) : ""};
}

} // namespace

std::vector<std::string> key_names() {
    std::vector<std::string> names(mouse_buttons.begin(), mouse_buttons.end());
    names.insert(names.end(), {"Wheel Up", "Wheel Down"});
    for (int code = SDL_SCANCODE_A; code < SDL_NUM_SCANCODES; ++code) {
        names.push_back(name_of_key(static_cast<SDL_Scancode>(code)));
    }
    return names;
}

std::string key_label(const std::string& key) {
    if (key.starts_with("Pad ")) {
        const std::string button = key.substr(4);
        return button == "Up" || button == "Down" || button == "Left" || button == "Right" ? "D-pad " + button : button;
    }
    // SDL makes capitals only of ASCII. In Latin-1 and Cyrillic too, a capital is 32 before its small letter.
    const SDL_Keycode typed = SDL_GetKeyFromScancode(key_named(key));
    const bool is_small = (typed >= 0xe0 && typed <= 0xfe && typed != 0xf7) || (typed >= 0x430 && typed <= 0x44f);
    const std::string label = SDL_GetKeyName(is_small ? typed - 32 : typed);
    return label.empty() ? key : label;
}

std::optional<Input> translate(const SDL_Event& event, const Vec2& window_size) {
    switch (event.type) {
    case SDL_KEYDOWN:
        return key_input(event.key.repeat != 0 ? Input::Type::repeat : Input::Type::press, event.key.keysym);
    case SDL_KEYUP:
        return key_input(Input::Type::release, event.key.keysym);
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
