#pragma once

#include "core/vec.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace kheper {

/// Something that the player did.
struct Input {
    enum class Type : std::uint8_t {
        press,
        repeat,
        release,
        motion,
        move_stick,
        look_stick,
        focus_lost,
        pad_lost,
        drop,
        full_screen, ///< Alt+Enter.
        quit
    };

    Type type = Type::press;
    /// A key by its place on a US keyboard ("W", "Left Shift"), or "Mouse Left", "Wheel Up", "Pad A" and the like.
    /// A pad's buttons are named by their places on an Xbox pad.
    /// The left stick also presses "Pad Stick Up" and its fellows, for menus.
    std::string key;
    /// In the mouse's own counts, with no acceleration while it is captured; or where a stick is, with Y up.
    Vec2 motion{};
    Vec2 pointer{}; ///< From (0, 0) at the window's top left to (1, 1).

    /// What the key types in the player's layout, as a capital, if that is a Latin letter, a figure or a mark. For a
    /// pad whose A and B are where most have B and A, it is the name of the button that has this one's letter on those.
    std::string letter;
    std::string file; ///< What was dropped on the window.

    /// What a fixed shortcut goes by: the letter that is printed on the key, or else its place.
    [[nodiscard]] const std::string& shortcut() const { return letter.empty() ? key : letter; }
    [[nodiscard]] bool is_from_pad() const { return key.starts_with("Pad "); }
};

/// Of the keyboard and mouse; and of a gamepad, those that an action can have.
std::vector<std::string> key_names();
std::vector<std::string> pad_button_names();

/// What is printed on that key in the player's layout, or on that button of the pad last used.
std::string key_label(const std::string& key);
/// The same for the button whose `shortcut` is that.
std::string pad_shortcut_label(const std::string& shortcut);

} // namespace kheper
