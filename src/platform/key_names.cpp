#include "platform/sdl_input.hpp"

#include <fmt/core.h>

#include <array>
#include <map>

namespace kheper {
namespace {

struct KeyName {
    SDL_Scancode code;
    const char* name;
};

/// Where the settings' name is not SDL's, or SDL's depends on the system.
constexpr auto own_names = std::to_array<KeyName>({{SDL_SCANCODE_LGUI, "Left GUI"},
                                                   {SDL_SCANCODE_RGUI, "Right GUI"},
                                                   {SDL_SCANCODE_APPLICATION, "Menu"},
                                                   {SDL_SCANCODE_MENU, "Key 118"},
                                                   {SDL_SCANCODE_MEDIA_NEXT_TRACK, "AudioNext"},
                                                   {SDL_SCANCODE_MEDIA_PREVIOUS_TRACK, "AudioPrev"},
                                                   {SDL_SCANCODE_MEDIA_STOP, "AudioStop"},
                                                   {SDL_SCANCODE_MEDIA_PLAY_PAUSE, "AudioPlay"},
                                                   {SDL_SCANCODE_MEDIA_REWIND, "AudioRewind"},
                                                   {SDL_SCANCODE_MEDIA_FAST_FORWARD, "AudioFastForward"}});

/// Stored settings may name these, though SDL reports none of them.
constexpr std::array unheard_names{"Application",   "AudioMute",
                                   "WWW",           "Mail",
                                   "Calculator",    "Computer",
                                   "BrightnessUp",  "BrightnessDown",
                                   "DisplaySwitch", "KBDIllumToggle",
                                   "KBDIllumDown",  "KBDIllumUp",
                                   "App1",          "App2"};

/// What a key types differs from one layout to the next, so one that a US keyboard lacks goes by its number.
bool is_abroad(SDL_Scancode code) {
    return code == SDL_SCANCODE_NONUSBACKSLASH || (code >= SDL_SCANCODE_INTERNATIONAL1 && code <= SDL_SCANCODE_LANG9);
}

} // namespace

std::string name_of_key(SDL_Scancode code) {
    for (const KeyName& own : own_names) {
        if (own.code == code) {
            return own.name;
        }
    }
    const std::string name = SDL_GetScancodeName(code);
    const bool is_named = !name.empty() && !is_abroad(code) && SDL_GetScancodeFromName(name.c_str()) == code;
    return is_named ? name : fmt::format("Key {}", static_cast<int>(code));
}

std::vector<std::string> key_names() {
    std::vector<std::string> names(mouse_buttons.begin(), mouse_buttons.end());
    names.insert(names.end(), {"Wheel Up", "Wheel Down"});
    for (int code = SDL_SCANCODE_A; code < SDL_SCANCODE_COUNT; ++code) {
        names.push_back(name_of_key(static_cast<SDL_Scancode>(code)));
    }
    names.insert(names.end(), unheard_names.begin(), unheard_names.end());
    return names;
}

std::string key_label(const std::string& key) {
    if (key.starts_with("Pad ")) {
        return pad_label(key);
    }
    static const std::map<std::string, SDL_Scancode> codes = [] {
        std::map<std::string, SDL_Scancode> all;
        for (int code = SDL_SCANCODE_A; code < SDL_SCANCODE_COUNT; ++code) {
            all.emplace(name_of_key(static_cast<SDL_Scancode>(code)), static_cast<SDL_Scancode>(code));
        }
        return all;
    }();
    const auto named = codes.find(key);
    const std::string label =
        named != codes.end() ? SDL_GetKeyName(SDL_GetKeyFromScancode(named->second, SDL_KMOD_NONE, false)) : "";
    return label.empty() ? key : label;
}

} // namespace kheper
