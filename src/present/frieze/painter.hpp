#pragma once

#include "defs/palette.hpp"
#include "render/scene.hpp"

namespace kheper {

namespace pigment {
inline constexpr Colour ink = rgb(0x2a1a18);
inline constexpr Colour skin = rgb(0xc4703c);
inline constexpr Colour white = rgb(0xfffaf0);
inline constexpr Colour red = rgb(0xa8402a);
} // namespace pigment

/// sRGB and opacity.
using Paint = glm::dvec4;

/// Paints shapes that are given in the wall's own units.
class Painter {
public:
    Painter(Polygons<PaintPoint>& strokes, const Vec2& middle) : strokes_(strokes), middle_(middle) {}

    /// Convex.
    void polygon(std::span<const Vec2> corners, const Paint& paint);
    void polygon(std::initializer_list<Vec2> corners, const Paint& paint) {
        polygon(std::span(corners.begin(), corners.size()), paint);
    }
    void disc(const Vec2& centre, double radius, const Paint& paint);
    void ring(const Vec2& centre, const Vec2& radii, double width, const Paint& paint);
    /// Tapering, with round ends.
    void limb(const Vec2& from, const Vec2& to, double from_radius, double to_radius, const Paint& paint);
    void box(const Vec2& least, const Vec2& most, const Paint& paint) {
        polygon({least, {most.x, least.y}, most, {least.x, most.y}}, paint);
    }

private:
    Polygons<PaintPoint>& strokes_;
    Vec2 middle_;
    std::vector<PaintPoint> points_;
};

/// The unit vector that far anticlockwise from +X.
Vec2 at_angle(double degrees);

/// The convex polygon with each edge moved out by `width`, and its sharp corners cut off.
std::vector<Vec2> outline_of(std::span<const Vec2> corners, double width);

} // namespace kheper
