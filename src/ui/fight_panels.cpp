#include "ui/fight_panels.hpp"

#include "present/light.hpp"
#include "ui/style.hpp"

#include <algorithm>
#include <tuple>

namespace kheper {
namespace {

void draw_arrowhead(Canvas& canvas, const Vec2& tip, const Vec2& way, double size, const Ink& ink) {
    const Vec2 side = Vec2{-way.y, way.x} * size;
    canvas.quad({tip, tip - way * size + side, tip - way * (0.7 * size), tip - way * size - side}, ink);
}

void draw_fuse(Canvas& canvas, const Vec2& centre, double left) {
    canvas.arc(centre, 14, 0, 360, 28, ink_of(palette::obsidian, 0.75));
    canvas.arc(centre, 26, 0, 360 * left, 5, ink_of(palette::linen));
    draw_burst_sign(canvas, centre, 21 - 6 * left, ink_of(surge_colour));
}

/// In cells, so that it is not taken for health.
void draw_ward_meter(Canvas& canvas, const Vec2& corner, const Vec2& extent, int cells, double left) {
    const double pitch = extent.x / cells;
    canvas.bar(corner - 3.0, extent + Vec2{3, 6}, ink_of(palette::obsidian, 0.8));
    for (int cell = 0; cell < cells; ++cell) {
        const Vec2 at = corner + Vec2{pitch * cell, 0};
        canvas.bar(at, {pitch - 3, extent.y}, ink_of(palette::linen, 0.2));
        canvas.bar(at, {(pitch - 3) * std::clamp(left * cells - cell, 0.0, 1.0), extent.y}, ink_of(palette::harm));
    }
}

} // namespace

void draw_burst_sign(Canvas& canvas, const Vec2& centre, double radius, const Ink& ink) {
    const auto at = [&](double angle, double share) { return centre + Vec2{heading_of(angle)} * (radius * share); };
    for (int point = 0; point < 8; ++point) {
        const double angle = 45.0 * point;
        canvas.quad({centre, at(angle - 22.5, 0.45), at(angle, point % 2 == 0 ? 1 : 0.8), at(angle + 22.5, 0.45)}, ink);
    }
}

void draw_threat(Canvas& canvas, const EdgeSign& threat) {
    const Vec2& way = threat.way;
    // Their ring passes inside the panels at the sides.
    const Vec2 ring{std::max(canvas.size().x / 2 - 420, 300.0), canvas.size().y * 0.4};
    const Vec2 tip = canvas.size() / 2.0 + way * ring;
    const Ink dark = ink_of(palette::obsidian, 0.8);
    const Ink ink = ink_of(palette::harm);
    switch (threat.kind) {
    case EdgeSign::Kind::wind_up:
        for (const auto& [width, stroke] : {std::pair{12.0, dark}, {6.0, ink}}) {
            for (const double side : {-26.0, 26.0}) {
                canvas.line(tip, tip - way * 26.0 + Vec2{-way.y, way.x} * side, width, stroke);
            }
        }
        break;
    case EdgeSign::Kind::committed: {
        const double size = 34 + 36 * threat.urgency;
        draw_arrowhead(canvas, tip + way * 6.0, way, size + 10, dark);
        draw_arrowhead(canvas, tip, way, size, ink);
        draw_arrowhead(canvas, tip - way * 10.0, way, size * 0.55 * threat.urgency, ink_of(palette::linen));
        break;
    }
    case EdgeSign::Kind::shot: {
        const double radius = 8 + 12 * threat.urgency;
        const Vec2 centre = tip - way * 120.0;
        draw_arrowhead(canvas, centre + way * (radius * 2.1), way, radius, ink);
        for (const auto& [size, paint] :
             {std::pair{radius + 3, dark}, {radius, ink}, {radius / 2, ink_of(palette::linen)}}) {
            canvas.arc(centre, size / 2, 0, 360, size, paint);
        }
        break;
    }
    case EdgeSign::Kind::husk:
        draw_arrowhead(canvas, tip, way, 16, ink_of(surge_colour));
        draw_fuse(canvas, tip - way * 46.0, 1 - threat.urgency);
        break;
    }
}

void draw_threats(Canvas& canvas, std::span<const EdgeSign> threats) {
    constexpr double overlapping = 0.96; // The cosine of 16 degrees.
    const auto precedence = [](const EdgeSign& sign) {
        return std::tuple(sign.kind == EdgeSign::Kind::committed, sign.kind == EdgeSign::Kind::wind_up, sign.urgency,
                          &sign);
    };
    for (const EdgeSign& threat : threats) {
        const auto hides_it = [&](const EdgeSign& other) {
            // Shots have a ring of their own.
            return (other.kind == EdgeSign::Kind::shot) == (threat.kind == EdgeSign::Kind::shot) &&
                   glm::dot(other.way, threat.way) > overlapping && precedence(other) > precedence(threat);
        };
        if (std::ranges::none_of(threats, hides_it)) {
            draw_threat(canvas, threat);
        }
    }
}

void draw_tag(Canvas& canvas, const BodyTag& tag) {
    // Above the place of a marked body's name.
    const Vec2 at = canvas.place_of(tag.at) - Vec2{0, 52};
    switch (tag.kind) {
    case BodyTag::Kind::ward:
        draw_ward_meter(canvas, at - Vec2{50, 4}, {103, 12}, 4, tag.left);
        break;
    case BodyTag::Kind::open:
        canvas.bar(at - Vec2{46, 26}, {92, 36}, ink_of(palette::obsidian, 0.85));
        canvas.bar(at - Vec2{43, 23}, {86, 24}, ink_of(palette::spirit));
        canvas.text(at - Vec2{0, 3}, "TAKE", {22, ink_of(palette::obsidian), Align::centre, 0.14});
        canvas.bar(at + Vec2{-43 * tag.left, 3}, {86 * tag.left, 4}, ink_of(palette::linen));
        break;
    case BodyTag::Kind::charm:
        canvas.bar(at - Vec2{46, 18}, {92, 30}, ink_of(palette::obsidian, 0.8));
        canvas.arc(at - Vec2{29, 3}, 8, 0, 360 * tag.left, 6,
                   ink_of(tag.left > 0.33 ? palette::spirit : palette::harm));
        canvas.text(at + Vec2{-13, 4}, "ALLY", {19, ink_of(palette::spirit), Align::left, 0.1});
        break;
    case BodyTag::Kind::husk:
        draw_fuse(canvas, at, tag.left);
        break;
    }
}

void draw_bosses(Canvas& canvas, std::span<const BossView> bosses) {
    constexpr double gap = 28;
    const double whole = std::min(canvas.size().x - 800, 820.0);
    const double width = (whole + gap) / static_cast<double>(std::max<std::size_t>(bosses.size(), 1)) - gap;
    Vec2 at{(canvas.size().x - whole) / 2, 222};
    for (const BossView& boss : bosses) {
        const Words title = capitals(boss.title);
        canvas.bar(at - Vec2{10, 34}, {width + 20, boss.ward || boss.open ? 76 : 60}, ink_of(palette::obsidian, 0.7));
        canvas.text(at + Vec2{width / 2, -9}, title,
                    fitted(canvas, title, {24, ink_of(palette::linen), Align::centre, 0.2}, width));
        canvas.bar(at, {width, 16}, ink_of(palette::linen, 0.15));
        canvas.bar(at, {width * boss.health, 16}, ink_of(palette::linen));
        if (boss.ward) {
            draw_ward_meter(canvas, at + Vec2{0, 24}, {width + 3, 9}, 8, *boss.ward);
        } else if (boss.open) {
            canvas.bar(at + Vec2{0, 24}, {width * *boss.open, 9}, ink_of(palette::spirit));
        }
        at.x += width + gap;
    }
}

} // namespace kheper
