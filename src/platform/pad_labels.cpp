#include "platform/sdl_input.hpp"

#include <map>

namespace kheper {
namespace {

using Labels = std::map<std::string, std::string>;

/// Like the keyboard's layout, it is the whole program's.
SDL_GamepadType labelled_as = SDL_GAMEPAD_TYPE_STANDARD;

/// A browser tells only a name, which has the maker's USB number in it.
SDL_GamepadType type_of(SDL_Gamepad* pad) {
    const char* given = SDL_GetJoystickName(SDL_GetGamepadJoystick(pad));
    const std::string_view name = given != nullptr ? given : "";
    if (name.contains("054c") || name.contains("DualSense") || name.contains("DUALSHOCK")) {
        return name.contains("0ce6") || name.contains("DualSense") ? SDL_GAMEPAD_TYPE_PS5 : SDL_GAMEPAD_TYPE_PS4;
    }
    return name.contains("057e") ? SDL_GAMEPAD_TYPE_NINTENDO_SWITCH_PRO : SDL_GetGamepadType(pad);
}

bool has_letters_swapped() {
    return SDL_GetGamepadButtonLabelForType(labelled_as, SDL_GAMEPAD_BUTTON_SOUTH) == SDL_GAMEPAD_BUTTON_LABEL_B;
}

Labels sony_labels(const char* back, const char* start) {
    return {{"A", "Cross"}, {"B", "Circle"}, {"X", "Square"}, {"Y", "Triangle"}, {"LB", "L1"},   {"RB", "R1"},
            {"LT", "L2"},   {"RT", "R2"},    {"LS", "L3"},    {"RS", "R3"},      {"Back", back}, {"Start", start}};
}

/// Those that differ from the buttons' names.
Labels makers_labels() {
    if (has_letters_swapped()) {
        return {{"A", "B"},   {"B", "A"},   {"X", "Y"},        {"Y", "X"},        {"LB", "L"},       {"RB", "R"},
                {"LT", "ZL"}, {"RT", "ZR"}, {"LS", "L Stick"}, {"RS", "R Stick"}, {"Back", "Minus"}, {"Start", "Plus"}};
    }
    switch (labelled_as) {
    case SDL_GAMEPAD_TYPE_XBOXONE:
        return {{"Back", "View"}, {"Start", "Menu"}};
    case SDL_GAMEPAD_TYPE_PS3:
        return sony_labels("Select", "Start");
    case SDL_GAMEPAD_TYPE_PS4:
        return sony_labels("Share", "Options");
    case SDL_GAMEPAD_TYPE_PS5:
        return sony_labels("Create", "Options");
    default:
        return {};
    }
}

} // namespace

void label_as(SDL_Gamepad* pad) {
    labelled_as = pad != nullptr ? type_of(pad) : SDL_GAMEPAD_TYPE_STANDARD;
}

std::string pad_label(const std::string& button) {
    const std::string name = button.substr(button.find(' ') + 1);
    if (name == "Up" || name == "Down" || name == "Left" || name == "Right") {
        return "D-pad " + name;
    }
    return makers_labels().try_emplace(name, name).first->second;
}

std::string letter_on(const std::string& button) {
    const bool is_lettered = button == "Pad A" || button == "Pad B" || button == "Pad X" || button == "Pad Y";
    return is_lettered && has_letters_swapped() ? "Pad " + pad_label(button) : "";
}

std::string pad_shortcut_label(const std::string& shortcut) {
    const std::string swapped = letter_on(shortcut);
    return pad_label(swapped.empty() ? shortcut : swapped);
}

} // namespace kheper
