#include "sim/command.hpp"

#include <array>

namespace kheper {
namespace {

constexpr auto stick_directions = std::to_array<std::pair<std::string_view, Vec2>>({
    {"forward", {0, 1}},
    {"back", {0, -1}},
    {"left", {-1, 0}},
    {"right", {1, 0}},
    {"up", {0, 1}},
    {"down", {0, -1}},
});

} // namespace

bool hold(std::string_view name, Buttons& buttons, Vec2& stick) {
    // NOLINTNEXTLINE(readability-qualified-auto): in libc++ it is no pointer
    if (const auto button = std::ranges::find(enum_names<Button>, name); button != enum_names<Button>.end()) {
        buttons.add(static_cast<Button>(button - enum_names<Button>.begin()));
        return true;
    }
    // NOLINTNEXTLINE(readability-qualified-auto): in libc++ it is no pointer
    const auto way = std::ranges::find(stick_directions, name, [](const auto& named) { return named.first; });
    stick += way != stick_directions.end() ? way->second : Vec2{};
    return way != stick_directions.end();
}

std::vector<std::string> holdable_names() {
    std::vector<std::string> names(enum_names<Button>.begin(), enum_names<Button>.end());
    for (const auto& [name, stick] : stick_directions) {
        names.emplace_back(name);
    }
    return names;
}

void Command::set_aim(Aim aim) {
    // Due west has one spelling, or a command written down would not read back the same.
    const long hundredths = std::lround(wrap_degrees(aim.yaw) * 100);
    yaw = static_cast<std::int16_t>(hundredths == -18000 ? 18000 : hundredths);
    pitch = static_cast<std::int16_t>(std::lround(std::clamp(aim.pitch, -steepest_pitch, steepest_pitch) * 100));
}

void Command::set_stick(Vec2 stick) {
    right = static_cast<std::int8_t>(std::lround(std::clamp(stick.x, -1.0, 1.0) * 100));
    ahead = static_cast<std::int8_t>(std::lround(std::clamp(stick.y, -1.0, 1.0) * 100));
}

} // namespace kheper
