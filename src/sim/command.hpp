// All that anyone can tell a body. Players, brains, scripts and the solver differ only in how they make these.
// Commands are whole numbers, so that one written down and read back is the same command.
#pragma once

#include "core/angles.hpp"
#include "core/enum_names.hpp"
#include "core/short_name.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace kheper {

NAMED_ENUM(Button, jump, dash, slide, fire, melee, ability, ability2, hack, swap, reload, retry)

inline constexpr int button_count = enum_names<Button>.size();

struct Buttons {
    std::uint16_t bits = 0;

    [[nodiscard]] bool has(Button button) const { return (bits & bit(button)) != 0; }
    [[nodiscard]] Buttons without(Buttons others) const { return {static_cast<std::uint16_t>(bits & ~others.bits)}; }
    void add(Button button) { bits |= bit(button); }
    bool operator==(const Buttons&) const = default;

    static constexpr std::uint16_t bit(Button button) { return 1U << static_cast<unsigned>(button); }
};

struct Command {
    Buttons buttons;
    std::int8_t right = 0;  ///< Hundredths of full stick.
    std::int8_t ahead = 0;  ///< Hundredths of full stick.
    std::int16_t yaw = 0;   ///< Hundredths of a degree.
    std::int16_t pitch = 0; ///< Hundredths of a degree.
    ShortName buy{};        ///< An upgrade.

    [[nodiscard]] Aim aim() const { return {yaw / 100.0, pitch / 100.0}; }
    /// X is right and Y ahead. No longer than 1, so a diagonal is no faster.
    [[nodiscard]] Vec2 stick() const { return limited({right / 100.0, ahead / 100.0, 0}, 1); }

    void set_aim(Aim aim);
    void set_stick(Vec2 stick);

    bool operator==(const Command&) const = default;
};

inline constexpr double steepest_pitch = 90;

/// Adds the button or direction of that name, as scripts and key bindings spell it. False if there is none.
bool hold(std::string_view name, Buttons& buttons, Vec2& stick);

std::vector<std::string> holdable_names();

} // namespace kheper
