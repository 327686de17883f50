#include "workbench/search_picture.hpp"

#include "bots/solver/guide.hpp"
#include "defs/palette.hpp"
#include "sim/space.hpp"

#include <fmt/core.h>

#include <ranges>

namespace kheper {
namespace {

constexpr int caption_height = 96;
constexpr int least_width = 860;
constexpr Colour door_blue = rgb(0x3f8cff);

class Chart {
public:
    Chart(const Box& region, const Typeface& face)
        : centre_(region.centre()), scale_(1300 / std::max(region.size().x, region.size().y)), face_(face),
          image(
              glm::max(glm::ivec2{Vec2{region.size()} * scale_} + glm::ivec2{0, caption_height}, {least_width, 400})) {}

    [[nodiscard]] Vec2 pixel_of(const Vec3& place) const {
        return middle() + Vec2{place - centre_} * Vec2{scale_, -scale_};
    }
    [[nodiscard]] Vec2 place_of(const Vec2& pixel) const {
        return Vec2{centre_} + (pixel - middle()) / Vec2{scale_, -scale_};
    }
    [[nodiscard]] double scale() const { return scale_; }

    void paint(glm::ivec2 at, const Colour& colour, double opacity = 1) {
        if (at.x >= 0 && at.y >= 0 && at.x < image.size.x && at.y < image.size.y) {
            Pixel& pixel = image.at(at.x, at.y);
            pixel = {glm::mix(Vec3{pixel}, colour * 255.0, std::clamp(opacity, 0.0, 1.0)), 255};
        }
    }

    /// A disc, if `width` is twice `radius`.
    void ring(const Vec2& centre, double radius, double width, const Colour& colour, double opacity = 1) {
        const auto reach = static_cast<int>(radius + width) + 1;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const glm::ivec2 at = glm::ivec2{centre} + glm::ivec2{x, y};
                paint(at, colour,
                      opacity * std::min(width / 2 + 0.5 - std::abs(distance(Vec2{at}, centre) - radius), 1.0));
            }
        }
    }

    void dot(const Vec2& centre, double radius, const Colour& colour, double opacity = 1) {
        ring(centre, 0, 2 * radius, colour, opacity);
    }

    void line(const Vec2& from, const Vec2& to, double width, const Colour& colour) {
        const auto steps = static_cast<int>(std::min(distance(from, to), 4000.0)) + 1;
        for (int step = 0; step <= steps; ++step) {
            dot(glm::mix(from, to, static_cast<double>(step) / steps), width / 2, colour);
        }
    }

    /// Returns where the pen ends.
    Vec2 text(Vec2 pen, std::string_view ascii, float size, const Colour& colour) {
        for (const char letter : ascii) {
            const Typeface::Glyph glyph = face_.glyph(letter, size);
            for (int index = 0; index < std::ssize(glyph.distances); ++index) {
                const glm::ivec2 at =
                    glm::ivec2{pen} + glyph.corner + glm::ivec2{index % glyph.size.x, index / glyph.size.x};
                const double inside = (glyph.distances[index] - 128.0) / Typeface::falloff;
                paint(at, palette::obsidian, inside + 2.5);
                paint(at, colour, inside + 0.5);
            }
            pen.x += face_.advance(letter) * size;
        }
        return pen;
    }

    void label(const Vec3& place, std::string_view name, const Colour& colour, double rise) {
        ring(pixel_of(place), 9, 7, palette::obsidian);
        ring(pixel_of(place), 9, 3, colour);
        text(pixel_of(place) + Vec2{16, 6 - rise}, name, 18, colour);
    }

private:
    [[nodiscard]] Vec2 middle() const { return Vec2{image.size.x, image.size.y + caption_height} / 2.0; }

    Vec3 centre_;
    double scale_; ///< Pixels to a unit.
    const Typeface& face_;

public:
    Image image;
};

/// The level cut at head height above the nearest place that was stood in, so that no roof hides it. What the cut
/// goes through is wall; below it, floors are lighter as they are higher.
void draw_floors(Chart& chart, const SessionConfig& config, const Box& region, std::span<const Vec3> stood_at) {
    constexpr int block = 12; // Pixels that share one height for the cut.
    const World world = start_world(*config.level, *config.defs, config.options);
    const glm::ivec2 blocks = chart.image.size / block + 1;
    for (int index = 0; index < blocks.x * blocks.y; ++index) {
        const glm::ivec2 corner = glm::ivec2{index % blocks.x, index / blocks.x} * block;
        const Vec2 middle = chart.place_of(Vec2{corner} + block / 2.0);
        const double cut = 44 + std::ranges::min(stood_at, {}, [&](const Vec3& feet) {
                                    return distance(Vec2{feet}, middle) + feet.z / 4;
                                }).z;
        for (int pixel = 0; pixel < block * block; ++pixel) {
            const glm::ivec2 at = corner + glm::ivec2{pixel % block, pixel / block};
            const double drop = cut - region.min.z + 512;
            const Touch floor =
                cast_at_level(*config.level, world, {chart.place_of(at), cut}, -up * drop, contents::stops_shots);
            const double share = std::clamp((cut - drop * floor.fraction - region.min.z) / region.size().z, 0.0, 1.0);
            const Colour stone = floor.fraction == 0 ? palette::sand : glm::mix(palette::indigo, rgb(0x7c6fa8), share);
            const Colour ground = floor.machine >= 0 ? door_blue : stone;
            chart.paint(at, floor && at.y >= caption_height ? ground : palette::obsidian);
        }
    }
}

void draw_grid(Chart& chart) {
    const double step = std::exp2(std::ceil(std::log2(130 / chart.scale())));
    const Vec2 first = glm::ceil(chart.place_of({0, chart.image.size.y}) / step) * step;
    for (Vec3 at{first, 0}; chart.pixel_of(at).x < chart.image.size.x || chart.pixel_of(at).y > caption_height;
         at += Vec3{step, step, 0}) {
        const Vec2 pixel = chart.pixel_of(at);
        chart.line({pixel.x, chart.image.size.y - 10}, {pixel.x, chart.image.size.y}, 2, palette::linen);
        chart.text({pixel.x + 4, chart.image.size.y - 8}, fmt::format("{:.0f}", at.x + 0.0), 14, palette::linen);
        if (pixel.y > caption_height + 16) {
            chart.line({0, pixel.y}, {10, pixel.y}, 2, palette::linen);
            chart.text({14, pixel.y + 4}, fmt::format("{:.0f}", at.y + 0.0), 14, palette::linen);
        }
    }
}

void draw_caption(Chart& chart, const Solution& failure) {
    chart.text(
        {24, 38},
        fmt::format("No route found in {} ticks. North (+Y) is up; higher floors are lighter.", failure.ticks_played),
        21, palette::linen);
    Vec2 pen{30, 74};
    const auto key = [&](double radius, const Colour& colour, std::string_view meaning) {
        chart.dot(pen - Vec2{0, 6}, radius, colour);
        pen = chart.text(pen + Vec2{14, 0}, meaning, 18, palette::linen) + Vec2{34, 0};
    };
    key(5, palette::spirit, "stood here");
    key(2, palette::linen, "in the air");
    key(3, palette::gold, "its best try");
    key(6, palette::sand, "wall");
    key(6, door_blue, "door or lift");
}

} // namespace

Image search_picture(const SessionConfig& config, const Solution& failure, const Typeface& face) {
    const Vec3& start = config.level->start.feet;
    std::vector<Box> places = finishes_of(*config.level);
    const std::size_t finishes = places.size();
    places.push_back(standing_box(start, 32, 32));
    Box region;
    for (const Box& place : places) {
        region.add(place);
    }
    for (const Vec3& feet : failure.stood_at) {
        region.add(feet);
    }
    region = region.grown({region.size().x / 10 + 192, region.size().y / 20 + 192, 64});
    Chart chart(region, face);
    // A few thousand are enough to tell the height of the ground.
    std::vector<Vec3> footings;
    for (std::size_t index = 0; index < failure.stood_at.size(); index += 1 + failure.stood_at.size() / 3000) {
        footings.push_back(failure.stood_at[index]);
    }
    draw_floors(chart, config, region, footings);
    draw_grid(chart);

    const auto is_on_chart = [&](const Vec3& feet) { return chart.pixel_of(feet).y > caption_height; };
    for (const Vec3& feet : failure.flew_through | std::views::filter(is_on_chart)) {
        chart.dot(chart.pixel_of(feet), 1, palette::linen, 0.35);
    }
    for (const Vec3& feet : failure.stood_at) {
        chart.dot(chart.pixel_of(feet), std::clamp(24 * chart.scale(), 1.5, 5.0), palette::spirit, 0.7);
    }
    const Track& track = failure.run.recording.track;
    for (Ticks clock = 0; clock < failure.run.ticks; clock += 4) {
        chart.line(chart.pixel_of(track.pose_at(clock).feet), chart.pixel_of(track.pose_at(clock + 4).feet), 3,
                   palette::gold);
    }
    chart.label(start, "start", palette::linen, 0);
    for (const Box& finish : std::span(places).first(finishes)) {
        chart.label(finish.centre(), "finish", palette::gold, 10);
    }
    chart.label(track.pose_at(failure.run.ticks).feet, "farthest", palette::harm, -12);
    draw_caption(chart, failure);
    return chart.image;
}

} // namespace kheper
