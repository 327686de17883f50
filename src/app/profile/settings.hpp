#pragma once

#include "core/enum_names.hpp"
#include "level/level.hpp"
#include "platform/window.hpp"
#include "present/view_options.hpp"
#include "render/picture_options.hpp"
#include "replay/viewer.hpp"
#include "ui/prompt.hpp"

namespace kheper {

enum class InputDevice : bool { keyboard, pad };

struct Binding {
    /// Where it is in force. A frieze has its own, so that one input can mean something else there.
    enum class Scope : std::uint8_t { solid, frieze, everywhere };

    std::string action; ///< A direction, a button of a Command, or something done to the attempt, such as "restart".
    std::string title;
    std::vector<std::string> keys;
    std::vector<std::string> pad;
    Scope scope = Scope::solid;

    /// As a script or a prompt spells it.
    [[nodiscard]] std::string_view name() const {
        return std::string_view(action).substr(action.starts_with("frieze_") ? 7 : 0);
    }
    [[nodiscard]] bool holds_in(Scope other) const {
        return scope == other || scope == Scope::everywhere || other == Scope::everywhere;
    }

    [[nodiscard]] std::vector<std::string>& on(InputDevice device) { return device == InputDevice::pad ? pad : keys; }
    [[nodiscard]] const std::vector<std::string>& on(InputDevice device) const {
        return device == InputDevice::pad ? pad : keys;
    }
    [[nodiscard]] bool has(const std::string& key) const {
        return std::ranges::count(keys, key) + std::ranges::count(pad, key) > 0;
    }
    /// On a pad, these are the left stick's.
    [[nodiscard]] bool is_direction() const {
        return action == "forward" || action == "back" || action == "left" || action == "right";
    }
};

/// An action's keys, without Ctrl where Ctrl+W would close the game, unless that would leave none.
std::vector<std::string> safe_keys(std::vector<std::string> keys);
std::vector<Binding> default_bindings();

NAMED_ENUM(ButtonMode, hold, toggle)
enum class QualityChoice : std::uint8_t { automatic, low, medium, high };
enum class ColourScheme : std::uint8_t { usual, red_green, blue_yellow };

/// Each one's key, range and meaning are declared in setting_fields.cpp.
struct Settings { // NOLINT(clang-analyzer-optin.performance.Padding): there is one, and it is in the menu's order.
    double sensitivity = 2;
    bool invert_mouse = false;
    bool mouse_aim_assist = false;
    ButtonMode slide = ButtonMode::hold;
    ButtonMode fire = ButtonMode::hold;

    double look_speed = 240;
    bool invert_pad = false;
    double dead_zone = 0.15;
    double look_curve = 1.8;
    double aim_assist = 1;
    double rumble = 1;

    Window::Mode window = Window::Mode::windowed;
    bool vsync = true;
    double frame_cap = 0;
    QualityChoice quality = QualityChoice::automatic;
    double render_scale = 1;
    bool retro = false;
    double field_of_view = 100;
    bool third_person = false;

    double volume = 0.8;
    double effects_volume = 1;
    double music_volume = 0.7;
    bool captions = false;

    Comforts comforts;
    ColourScheme colours = ColourScheme::usual;
    double hud_scale = 1;
    bool speedometer = true;

    std::string difficulty = "normal"; ///< A name, because the definitions give the difficulties.
    double game_speed = 1;
    bool unlock_all = false;
    bool live_split = false;
    int live_split_port = 16834;

    std::vector<Binding> bindings = default_bindings();
};

/// The first input of each action on that device.
KeyLabels key_labels(const Settings& settings, InputDevice device = InputDevice::keyboard, const ModeDef& mode = {});

inline Binding::Scope scope_of(const ModeDef& mode) {
    return mode.is_side_on() ? Binding::Scope::frieze : Binding::Scope::solid;
}

/// `automatic` is what the quality "auto" stands for.
PictureOptions picture_options_of(const Settings& settings, Quality automatic);
bool is_third_person(const Settings& settings, const Viewer& viewer);
ViewOptions view_options_of(const Settings& settings, const Viewer& viewer, Aim aim, double blend);

/// From the easiest.
std::vector<std::string> difficulty_choices();

} // namespace kheper
