#pragma once

#include "core/box.hpp"
#include "defs/palette.hpp"
#include "render/canvas.hpp"
#include "render/scene.hpp"

namespace kheper {

/// Draws lines and labels at places in the level, whether the scene is in the round or a painting.
class Pen {
public:
    Pen(Scene& scene, Canvas& canvas) : scene_(scene), canvas_(canvas) {}

    /// As thick on the screen however far off it is.
    void line(const Vec3& from, const Vec3& to, const Colour& colour, double weight = 1);
    /// It shows through walls, since most of what it joins is inside one.
    void arrow(const Vec3& from, const Vec3& to, const Colour& colour);
    void cross(const Vec3& at, const Colour& colour, double reach = 12);
    void box(const Box& box, const Colour& colour, double weight = 1);
    /// A level one.
    void ring(const Vec3& centre, double radius, const Colour& colour, double weight = 1);
    void ball(const Vec3& centre, double radius, const Colour& colour);
    /// Above any that it would cover.
    void label(const Vec3& at, std::string_view text, const Colour& colour);

private:
    [[nodiscard]] bool is_flat() const { return scene_.painting.height > 0; }
    [[nodiscard]] Vec2 on_painting(const Vec3& place) const;
    /// Nothing, if it is behind the camera or too far off to be made out.
    [[nodiscard]] std::optional<Vec2> on_canvas(const Vec3& place) const;
    void line_through_walls(const Vec3& from, const Vec3& to, const Colour& colour);
    void circle(const Vec3& centre, const Vec3& across, const Vec3& along, const Colour& colour, double weight);

    Scene& scene_;
    Canvas& canvas_;
    std::vector<Box> plates_; ///< Of the labels so far, on the canvas.
};

} // namespace kheper
