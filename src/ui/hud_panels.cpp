#include "ui/hud_panels.hpp"

#include "ui/style.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

constexpr double hud_margin = 64;

std::string whole_health(double health) {
    return fmt::format("{:.0f}", std::ceil(health));
}

void draw_gauge(Canvas& canvas, const Vec2& corner, const Vec2& extent, double share, const Ink& ink) {
    const double slant = extent.y / 2;
    canvas.bar(corner - Vec2{3, 2}, extent + Vec2{5, 4}, ink_of(palette::obsidian, 0.7), slant + 2);
    canvas.bar(corner, {extent.x * share, extent.y}, ink, slant);
}

} // namespace

void draw_health(Canvas& canvas, const Kit& kit) {
    const Vec2 at{hud_margin, canvas.size().y - hud_margin};
    const double share = kit.health / kit.whole_health;
    const Ink ink = ink_of(share <= 0.3 ? palette::harm : palette::spirit);
    canvas.text(at + Vec2{104, 0}, whole_health(kit.health), {60, ink, Align::right});
    canvas.text(at + Vec2{126, -26}, capitals(kit.body), {24, ink_of(palette::linen), Align::left, 0.16});
    // A tougher body has a longer bar.
    draw_gauge(canvas, at + Vec2{124, -14}, {std::min(kit.whole_health * 2.2, 480.0), 14}, share, ink);
}

void draw_ammunition(Canvas& canvas, const Kit& kit) {
    if (kit.gun.empty()) {
        return;
    }
    const Vec2 at = canvas.size() - hud_margin;
    const std::string reserve = fmt::format("/ {}", kit.reserve);
    const TextStyle small{28, ink_of(palette::linen, 0.85), Align::right};
    canvas.text(at, reserve, small);
    canvas.text(at - Vec2{canvas.width_of(reserve, small) + 12, 0}, std::to_string(kit.magazine),
                {60, ink_of(kit.magazine + kit.reserve == 0 ? palette::harm : palette::linen), Align::right});
    canvas.text(at - Vec2{0, 60}, capitals(kit.gun), {22, ink_of(palette::linen), Align::right, 0.16});
}

void draw_clock(Canvas& canvas, Ticks clock, double speed) {
    // One cell for each figure, so that the line does not shiver as they change.
    const std::string text = clock_text(clock);
    const auto cell_of = [](char figure) { return figure == ':' || figure == '.' ? 14.0 : 27.0; };
    double x = canvas.size().x / 2;
    for (const char figure : text) {
        x -= cell_of(figure) / 2;
    }
    for (const char figure : text) {
        canvas.text({x + cell_of(figure) / 2, 80}, {&figure, 1}, {44, ink_of(palette::linen), Align::centre});
        x += cell_of(figure);
    }
    canvas.text({canvas.size().x / 2, 112}, fmt::format("{:.0f} u/s", speed),
                {21, ink_of(palette::linen, 0.75), Align::centre, 0.05});
}

void draw_mark(Canvas& canvas, const HudView::Mark& mark, bool ready, std::string_view key) {
    const Ink ink = ink_of(palette::spirit, ready ? 1 : 0.45);
    const Vec2 centre = (mark.top + mark.bottom) / 2.0 * canvas.size();
    const double tall = std::clamp(std::abs(mark.bottom.y - mark.top.y) * canvas.size().y / 2 + 8, 30.0, 260.0);
    const Vec2 half{tall * 0.62, tall};
    for (const Vec2 corner : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
        const Vec2 at = centre + half * corner;
        canvas.line(at + Vec2{corner.x * 1.5, 0}, at - Vec2{corner.x * 12, 0}, 3, ink);
        canvas.line(at, at - Vec2{0, corner.y * 12}, 3, ink);
    }

    const Kit& kit = mark.kit;
    const std::string name = capitals(kit.body);
    const std::string arms = kit.gun.empty() ? "Unarmed" : fmt::format("{}  {}", kit.gun, kit.magazine + kit.reserve);
    const TextStyle heading{23, ink, Align::left, 0.14};
    const TextStyle detail{20, ink_of(palette::linen)};
    const double width = std::max({canvas.width_of(name, heading), canvas.width_of(arms, detail), 150.0});
    const Vec2 card = centre + Vec2{half.x + 46, -96};
    canvas.fade(card - Vec2{12, 0}, {width + 70, 112}, ink_of(palette::obsidian, 0.7), ink_of(palette::obsidian, 0.05));
    canvas.bar(card - Vec2{14, 0}, {2, 112}, ink);
    canvas.text(card + Vec2{0, 27}, name, heading);
    draw_gauge(canvas, card + Vec2{2, 39}, {100, 7}, kit.health / kit.whole_health, ink);
    canvas.text(card + Vec2{116, 50}, whole_health(kit.health), detail);
    canvas.text(card + Vec2{0, 75}, arms, detail);
    canvas.text(card + Vec2{0, 101}, ready ? fmt::format("{}: take", key) : "Not yet", {19, ink});
}

} // namespace kheper
