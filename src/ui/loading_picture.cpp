#include "ui/loading_picture.hpp"

#include "ui/emblem.hpp"
#include "ui/style.hpp"

namespace kheper {

void draw_loading(Canvas& canvas, double progress, std::string_view heading, std::string_view hint) {
    constexpr Vec2 gauge{560, 8};
    const Vec2 middle = canvas.size() / 2.0;
    canvas.bar({}, canvas.size(), ink_of(palette::obsidian));
    draw_winged_sun(canvas, middle - Vec2{0, 110});
    canvas.text(middle + Vec2{0, 20}, capitals(heading), {40, ink_of(palette::gold), Align::centre, 0.3});
    const Vec2 corner = middle + Vec2{-gauge.x / 2, 60};
    canvas.bar(corner, gauge, ink_of(palette::linen, 0.16));
    canvas.bar(corner, {gauge.x * std::clamp(progress, 0.0, 1.0), gauge.y}, ink_of(palette::gold));
    canvas.text(middle + Vec2{0, 130}, hint, {22, ink_of(palette::linen, 0.7), Align::centre, 0.05});
}

} // namespace kheper
