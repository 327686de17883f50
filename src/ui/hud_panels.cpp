#include "ui/hud_panels.hpp"

#include "present/light.hpp"
#include "ui/fight_panels.hpp"
#include "ui/style.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

constexpr double hud_margin = 64;

std::string whole_health(double health) {
    return fmt::format("{:.0f}", std::ceil(health));
}

void draw_gauge(Canvas& canvas, const Vec2& corner, const Vec2& extent, double share, const Ink& ink) {
    const double slant = extent.y / 2;
    canvas.bar(corner - Vec2{3, 2}, extent + Vec2{5, 4}, ink_of(palette::obsidian, 0.7 * ink.a), slant + 2);
    canvas.bar(corner, {extent.x * share, extent.y}, ink, slant);
}

/// With a notch at the health under which the body bursts when it is left.
void draw_health_gauge(Canvas& canvas, const Vec2& corner, const Vec2& extent, const KitView& kit, const Ink& ink) {
    draw_gauge(canvas, corner, extent, kit.health / kit.whole_health, ink);
    if (kit.bursts_below > 0 && kit.bursts_below < 1) {
        const Vec2 notch = corner + Vec2{extent.x * kit.bursts_below - 3, -3};
        canvas.bar(notch - Vec2{2, 0}, {8, extent.y + 6}, ink_of(palette::obsidian), extent.y / 2 + 3);
        canvas.bar(notch, {4, extent.y + 6}, ink_of(palette::linen), extent.y / 2 + 3);
    }
}

std::string_view key_for(std::string_view action, const KeyLabels& keys) {
    const auto key = keys.find(action);
    return key == keys.end() ? std::string_view() : key->second;
}

/// Over the player's own health, where the two can be compared and it hides no fight.
void draw_card(Canvas& canvas, const KitView& kit, std::string_view offer, const Ink& ink) {
    const Words gun("{}  {}", kit.gun, kit.magazine + kit.reserve);
    std::array<std::string_view, 6> all{kit.gun.empty() ? kit.melee : gun,
                                        kit.abilities[0].title,
                                        kit.abilities[1].title,
                                        kit.abilities[2].title,
                                        kit.would_burst() ? "Bursts when you leave it" : "",
                                        offer};
    const std::span lines(all.begin(), std::ranges::remove(all, "").begin());
    const TextStyle heading{23, ink, Align::left, 0.14};
    const TextStyle detail{20, ink_of(palette::linen)};
    Vec2 extent{std::max(canvas.width_of(capitals(kit.body), heading), 150.0),
                62 + 25.0 * static_cast<double>(lines.size())};
    for (const std::string_view line : lines) {
        extent.x = std::max(extent.x, canvas.width_of(line, detail));
    }
    const Vec2 card{hud_margin + 14, canvas.size().y - hud_margin - 84 - extent.y};
    canvas.fade(card - Vec2{12, 0}, extent + Vec2{30, 0}, ink_of(palette::obsidian, 0.8),
                ink_of(palette::obsidian, 0.55));
    canvas.bar(card - Vec2{14, 0}, {2, extent.y}, ink);
    canvas.text(card + Vec2{0, 27}, capitals(kit.body), heading);
    draw_health_gauge(canvas, card + Vec2{2, 39}, {100, 7}, kit, ink);
    canvas.text(card + Vec2{116, 50}, whole_health(kit.health), detail);
    Vec2 pen = card + Vec2{0, 50};
    for (const std::string_view& line : lines) {
        pen.y += 25;
        canvas.text(pen, line, {20, &line == &lines.back() ? glm::mix(ink, detail.ink, 0.35) : detail.ink});
    }
}

} // namespace

void draw_health(Canvas& canvas, const KitView& kit) {
    const Vec2 at{hud_margin, canvas.size().y - hud_margin};
    const double share = kit.health / kit.whole_health;
    const Ink ink = ink_of(share <= 0.3 ? palette::harm : palette::spirit);
    canvas.fade(at - Vec2{hud_margin, 58}, {460, 74}, ink_of(palette::obsidian, 0.7), ink_of(palette::obsidian, 0));
    canvas.text(at + Vec2{104, 0}, whole_health(kit.health), {60, ink, Align::right});
    canvas.text(at + Vec2{126, -26}, capitals(kit.body),
                fitted(canvas, capitals(kit.body), {24, ink_of(palette::linen), Align::left, 0.16}, 220));
    // A tougher body has a longer bar.
    draw_health_gauge(canvas, at + Vec2{124, -14}, {std::min(kit.whole_health * 2.2, 480.0), 14}, kit, ink);
    if (kit.would_burst()) {
        constexpr std::string_view advice = "LEAVE NOW AND IT BURSTS";
        const TextStyle style{22, ink_of(palette::obsidian), Align::left, 0.08};
        canvas.bar(at + Vec2{-6, 18}, {canvas.width_of(advice, style) + 56, 32}, ink_of(surge_colour), 10);
        draw_burst_sign(canvas, at + Vec2{22, 34}, 14, style.ink);
        canvas.text(at + Vec2{44, 42}, advice, style);
        // And where the eye is.
        const Vec2 sign = canvas.size() / 2.0 + Vec2{-92, 153};
        draw_burst_sign(canvas, sign, 23, ink_of(palette::obsidian, 0.7));
        draw_burst_sign(canvas, sign, 17, ink_of(surge_colour));
    }
}

void draw_surge(Canvas& canvas, double left, double onset, int chain) {
    constexpr double radius = 112;
    constexpr double sweep = 56;
    if (left <= 0) {
        return;
    }
    const Vec2 centre = canvas.size() / 2.0;
    for (const double side : {-1.0, 1.0}) {
        const double foot = 90 + sweep / 2;
        canvas.arc(centre, radius, side * (foot + 1), side * (foot - sweep - 1), 7 + 8 * onset,
                   ink_of(palette::obsidian, 0.3 + 0.3 * onset));
        canvas.arc(centre, radius, side * foot, side * (foot - sweep * left), 3.5 + 8 * onset, ink_of(surge_colour));
    }
    const Words words = chain > 1 ? Words("CHAIN {}", chain) : Words("SURGE");
    const double opacity = chain > 1 ? 1 : onset;
    const TextStyle style{20 + 8 * onset, ink_of(glm::mix(surge_colour, palette::linen, 0.3), opacity), Align::centre,
                          0.15};
    const double width = canvas.width_of(words, style) + 32;
    canvas.bar(centre + Vec2{-width / 2 - 5, 180}, {width, 32}, ink_of(palette::obsidian, 0.75 * opacity), 10);
    canvas.text(centre + Vec2{0, 203 + 3 * onset}, words, style);
}

void draw_ammunition(Canvas& canvas, const KitView& kit) {
    if (kit.gun.empty()) {
        return;
    }
    const Vec2 at = canvas.size() - hud_margin;
    // The gun is behind this, and is often gold.
    const TextStyle title{22, ink_of(palette::linen), Align::right, 0.16};
    const double width = std::max(canvas.width_of(capitals(kit.gun), title), 170.0);
    canvas.bar(at - Vec2{width + 40, 90}, {width + 54, 106}, ink_of(palette::obsidian, 0.6), 20);
    const std::string reserve = fmt::format("/ {}", kit.reserve);
    const TextStyle small{28, ink_of(palette::linen, 0.85), Align::right};
    canvas.text(at, reserve, small);
    canvas.text(at - Vec2{canvas.width_of(reserve, small) + 12, 0}, std::to_string(kit.magazine),
                {60, ink_of(kit.magazine + kit.reserve == 0 ? palette::harm : palette::linen), Align::right});
    canvas.text(at - Vec2{0, 60}, capitals(kit.gun), title);
}

void draw_abilities(Canvas& canvas, const KitView& kit, const KeyLabels& keys) {
    Vec2 at = canvas.size() - Vec2{hud_margin + 22, hud_margin + (kit.gun.empty() ? 22 : 128)};
    for (const KitView::Ability& ability : kit.abilities) {
        if (ability.title.empty()) {
            break;
        }
        const bool ready = ability.readiness >= 1;
        const Ink ink = ready ? ink_of(palette::gold) : ink_of(palette::linen, 0.55);
        const std::string_view key = key_for(ability.action, keys);
        const TextStyle letter = fitted(canvas, key, {22, ink, Align::centre}, 32);
        const double width = canvas.width_of(capitals(ability.title), {19, ink, Align::right, 0.12}) + 110;
        canvas.fade(at - Vec2{width, 16}, {width, 32}, ink_of(palette::obsidian, 0.15),
                    ink_of(palette::obsidian, 0.75));
        canvas.arc(at, 12, 0, 360, 24, ink_of(palette::obsidian, 0.7));
        canvas.arc(at, 21, 0, 360 * ability.readiness, 4, ink);
        canvas.text(at + Vec2{0, letter.size / 3}, key, letter);
        canvas.text(at + Vec2{-36, 7}, capitals(ability.title),
                    {19, ink_of(palette::linen, ready ? 1 : 0.55), Align::right, 0.12});
        at.y -= 56;
    }
}

void draw_clock(Canvas& canvas, Ticks clock, std::optional<double> speed) {
    // One cell for each figure, so that the line does not shiver as they change.
    const std::string text = clock_text(clock);
    const auto cell_of = [](char figure) { return figure == ':' || figure == '.' ? 14.0 : 27.0; };
    double x = canvas.size().x / 2;
    // Or it is lost against a pale sky.
    const Ink shade = ink_of(palette::obsidian, 0.55);
    const Vec2 extent{150, speed ? 84 : 58};
    canvas.fade({x - extent.x, 30}, extent, ink_of(palette::obsidian, 0), shade);
    canvas.fade({x, 30}, extent, shade, ink_of(palette::obsidian, 0));
    for (const char figure : text) {
        x -= cell_of(figure) / 2;
    }
    for (const char figure : text) {
        canvas.text({x + cell_of(figure) / 2, 80}, {&figure, 1}, {44, ink_of(palette::linen), Align::centre});
        x += cell_of(figure);
    }
    canvas.text({canvas.size().x / 2, 112}, speed ? fmt::format("{:.0f} u/s", *speed) : "",
                {21, ink_of(palette::linen, 0.75), Align::centre, 0.05});
}

void draw_mark(Canvas& canvas, const HudView::Mark& mark, bool ready, const KeyLabels& keys) {
    const Ink ink = mark.is_warded ? ink_of(palette::harm) : ink_of(palette::spirit, ready ? 1 : 0.45);
    const Vec2 centre = canvas.place_of((mark.top + mark.bottom) / 2.0);
    const double tall = std::clamp(std::abs(mark.bottom.y - mark.top.y) * canvas.size().y / 2 + 8, 22.0, 260.0);
    const Vec2 half{tall * 0.62, tall};
    for (const Vec2 corner : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
        const Vec2 at = centre + half * corner;
        for (const auto& [width, stroke] : {std::pair{6.0, ink_of(palette::obsidian, 0.6)}, {3.0, ink}}) {
            canvas.line(at + Vec2{corner.x * 1.5, 0}, at - Vec2{corner.x * 12, 0}, width, stroke);
            canvas.line(at, at - Vec2{0, corner.y * 12}, width, stroke);
        }
    }
    if (!mark.is_open) {
        const Words name = mark.is_warded ? Words("WARDED") : capitals(mark.kit.body);
        const TextStyle style{18, mark.is_warded ? ink_of(palette::linen) : ink, Align::centre, 0.12};
        const double width = canvas.width_of(name, style) + 14;
        canvas.bar(centre - Vec2{width / 2, half.y + 28}, {width, 22}, ink_of(palette::obsidian, 0.8));
        canvas.text(centre - Vec2{0, half.y + 11}, name, style);
    }

    if (mark.is_warded) {
        draw_card(canvas, mark.kit, "WARDED: hurt it, parry or pound", ink);
    } else {
        draw_card(canvas, mark.kit, ready ? Words("{}: take", key_for("hack", keys)) : Words("Not yet"),
                  ink_of(palette::spirit));
    }
}

} // namespace kheper
