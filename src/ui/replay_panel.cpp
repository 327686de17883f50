#include "ui/replay_panel.hpp"

#include "platform/input.hpp"
#include "ui/prompt.hpp"
#include "ui/style.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

constexpr double bar_inset = 64;
constexpr double bar_above_bottom = 26;

struct ReplayKey {
    std::string_view key;
    std::string pad;
    std::string_view meaning;
};

void draw_help(Canvas& canvas, const ReplayView& view) {
    const auto pad = [](const std::string& button) { return pad_shortcut_label("Pad " + button); };
    std::vector<ReplayKey> keys{{"Space", pad("A"), "Pause"},
                                {"Left, Right", "Left, Right", "Seek"},
                                {"Up, Down", "Up, Down", "Speed"},
                                {"Comma, Dot", pad("LB") + ", " + pad("RB"), "One tick"},
                                {"Home", pad("Back"), "From the start"},
                                {"F", pad("Y"), "Free camera"},
                                {"K", pad("LT"), "Key display"},
                                {"H", pad("RT"), "Hide this"}};
    if (view.can_take_over) {
        keys.insert(keys.end() - 1, {"Enter", pad("X"), "Take over"});
    }
    Vec2 at{84, 440}; // Under the key display, where no panel of the HUD is.
    canvas.bar(at - Vec2{20, 34}, {330, 24 + 32.0 * static_cast<double>(keys.size())}, ink_of(palette::obsidian, 0.66));
    for (const auto& [key, button, meaning] : keys) {
        canvas.text(at, view.uses_pad ? button : key, {21, ink_of(palette::gold)});
        canvas.text(at + Vec2{152, 0}, meaning, {21, ink_of(palette::linen)});
        at.y += 32;
    }
}

void draw_key(Canvas& canvas, const Vec2& corner, const Vec2& extent, std::string_view label, double heat) {
    canvas.bar(corner, extent, glm::mix(ink_of(palette::obsidian, 0.66), ink_of(palette::gold), heat));
    canvas.text(corner + extent / 2.0 + Vec2{0, 6}, capitals(label),
                {16, ink_of(heat > 0.5 ? palette::obsidian : palette::linen), Align::centre, 0.06});
}

} // namespace

bool is_on_replay_bar(const Vec2& pointer, const Vec2& canvas_size) {
    return pointer.y > canvas_size.y - 3 * bar_above_bottom;
}

double share_of_replay_bar(const Vec2& pointer, const Vec2& canvas_size) {
    return std::clamp((pointer.x - bar_inset) / (canvas_size.x - 2 * bar_inset), 0.0, 1.0);
}

void draw_replay_bar(Canvas& canvas, const ReplayView& view) {
    const Vec2 left{bar_inset, canvas.size().y - bar_above_bottom};
    const auto along = [&](Ticks clock) {
        return Vec2{(canvas.size().x - 2 * bar_inset) * share_of(clock, view.length), 0};
    };
    canvas.line(left, left + along(view.length), 18, ink_of(palette::obsidian, 0.9));
    canvas.bar(left - Vec2{0, 3}, along(view.clock) + Vec2{0, 6}, ink_of(palette::gold));
    for (const Split& split : view.splits) {
        canvas.bar(left + along(split.clock) - Vec2{1.5, 9}, {3, 18}, ink_of(palette::linen));
    }
    canvas.arc(left + along(view.clock), 5, 0, 360, 10, ink_of(palette::gold));

    const std::string state = view.is_paused ? fmt::format("×{:g}  ·  PAUSED at tick {}", view.pace, view.clock)
                                             : fmt::format("×{:g}", view.pace);
    const std::string line = fmt::format("{} / {}  ·  {}", clock_text(view.clock), clock_text(view.length), state);
    const TextStyle style{22, ink_of(palette::linen), Align::centre, 0.04};
    const Vec2 at{canvas.size().x / 2, left.y - 26};
    const double half = canvas.width_of(line, style) / 2 + 16;
    canvas.bar(at - Vec2{half, 26}, {2 * half, 36}, ink_of(palette::obsidian, 0.66));
    canvas.text(at, line, style);
    draw_prompt(canvas, 240, view.notice, {}, 1);
    if (view.shows_help) {
        draw_help(canvas, view);
    }
}

void draw_key_display(Canvas& canvas, const Vec2& stick, const std::array<double, button_count>& heat) {
    constexpr Vec2 key{94, 34};
    constexpr double gap = 5;
    const Vec2 corner{64, 176};
    const Vec2 hub = corner + Vec2{56, 76};
    canvas.arc(hub, 28, 0, 360, 56, ink_of(palette::obsidian, 0.66));
    canvas.arc(hub, 55, 0, 360, 2, ink_of(palette::linen, 0.5));
    const Vec2 tip = hub + stick * Vec2{42, -42};
    canvas.line(hub, tip, 6, ink_of(palette::gold));
    canvas.arc(tip, 6, 0, 360, 12, ink_of(stick == Vec2{} ? palette::linen : palette::gold));
    for (int button = 0; button < button_count; ++button) {
        const glm::ivec2 place{button % 3, button / 3};
        draw_key(canvas, corner + Vec2{128, 0} + Vec2{place} * (key + gap), key,
                 button == static_cast<int>(Button::ability2) ? "ability 2" : name_of(static_cast<Button>(button)),
                 heat[button]);
    }
}

} // namespace kheper
