#include "ui/captions.hpp"

#include "ui/style.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string_view>

namespace kheper {
namespace {

constexpr Ticks caption_ticks = 2 * ticks_per_second;
/// A new line is lit for this long, and an old one fades for as long.
constexpr Ticks caption_flash_ticks = ticks_per_second / 4;
constexpr Vec2 caption_extent{356, 52};

/// Degrees clockwise from straight ahead, from 0 to 360.
double bearing_of_line(const Vec3& line, double yaw) {
    const double bearing = yaw - aim_along(line).yaw;
    return bearing - 360 * std::floor(bearing / 360);
}

/// Up is ahead.
void draw_caption_arrow(Canvas& canvas, const Vec2& centre, double bearing, const Ink& ink) {
    const Vec2 way{sin_degrees(bearing), -cos_degrees(bearing)};
    const Vec2 side{-way.y, way.x};
    canvas.quad({centre + way * 22.0, centre + side * 15.0, centre + way * 2.0, centre - side * 15.0}, ink);
    canvas.line(centre - way * 20.0, centre + way * 4.0, 10, ink);
}

} // namespace

std::string direction_words(const Vec3& line, double yaw) {
    constexpr auto ways = std::to_array<std::string_view>(
        {"ahead", "ahead right", "right", "behind right", "behind", "behind left", "left", "ahead left"});
    constexpr double steep = 0.6; // The tangent of 31 degrees.
    const std::string_view way =
        ways[static_cast<std::size_t>(std::lround(bearing_of_line(line, yaw) / 45)) % ways.size()];
    if (std::abs(line.z) <= steep * length(flat(line))) {
        return std::string(way);
    }
    return fmt::format("{}, {}", way, line.z > 0 ? "above" : "below");
}

void Captions::follow(const Viewer& viewer) {
    for (Line& line : lines_) {
        count_down(line.left);
        if (const Body* body = line.left > 0 ? viewer.world().find(line.caption.body) : nullptr) {
            line.caption.position = eye_of(*body, viewer.defs());
            // What the player has taken is no longer a threat, and has no direction.
            line.left = viewer.is_in(body->id) ? 0 : line.left;
        }
    }
    for (const Event& event : viewer.events()) {
        if (std::optional<Caption> caption = caption_of(event, viewer)) {
            const Body* body = viewer.world().find(caption->body);
            caption->position = body != nullptr ? eye_of(*body, viewer.defs()) : caption->position;
            add(*caption, viewer.body().motion.position);
        }
    }
}

void Captions::add(const Caption& caption, const Vec3& ear) {
    // A body has one line, and so has a crowd that does one thing on one side.
    const auto is_its_line = [&](const Line& line) {
        const Vec3 way = flat(caption.position - ear);
        const Vec3 its_way = flat(line.caption.position - ear);
        const bool is_alike =
            line.caption.words == caption.words && dot(way, its_way) >= cos_degrees(30) * length(way) * length(its_way);
        return line.left > 0 && (is_alike || (caption.body != BodyId::none && line.caption.body == caption.body));
    };
    const auto worth = [&](const Line& line) { return is_its_line(line) ? -1 : line.caption.importance * line.left; };
    if (Line& line = *std::ranges::min_element(lines_, {}, worth); worth(line) < caption.importance * caption_ticks) {
        line = {caption, caption_ticks};
    }
}

void Captions::draw(Canvas& canvas, const Vec3& eye, double yaw) const {
    // At the left: under the clock and the marks, outside the ring of threats, and above the horizon, where enemies
    // are.
    Vec2 corner{44, 120};
    for (const auto& [caption, left] : lines_) {
        corner.y += caption_extent.y + 4;
        if (left == 0) {
            continue;
        }
        const double opacity = share_of(left, caption_flash_ticks);
        const double freshness = 1 - share_of(caption_ticks - left, caption_flash_ticks);
        const Vec3 line = caption.position - eye;
        const Ink ink = ink_of(palette::linen, opacity);
        const TextStyle heading = fitted(canvas, caption.words, {25, ink}, caption_extent.x - 80);
        const TextStyle detail{18, ink, Align::left, 0.12};
        const Words direction = capitals(direction_words(line, yaw));
        // No wider than it need be, since the fight is behind it.
        const double width = 80 + std::max(canvas.width_of(caption.words, heading), canvas.width_of(direction, detail));
        canvas.bar(corner, {width, caption_extent.y}, ink_of(palette::obsidian, 0.8 * opacity));
        canvas.bar(corner, {4 + 6 * freshness, caption_extent.y}, ink_of(palette::harm, opacity));
        draw_caption_arrow(canvas, corner + Vec2{36, 26}, bearing_of_line(line, yaw), ink);
        canvas.text(corner + Vec2{68, 25}, caption.words, heading);
        canvas.text(corner + Vec2{68, 46}, direction, detail);
    }
}

std::vector<Caption> Captions::showing() const {
    std::vector<Caption> captions;
    for (const auto& [caption, left] : lines_) {
        if (left > 0) {
            captions.push_back(caption);
        }
    }
    return captions;
}

} // namespace kheper
