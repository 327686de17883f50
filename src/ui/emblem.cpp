#include "ui/emblem.hpp"

#include "core/angles.hpp"
#include "ui/style.hpp"

namespace kheper {

void draw_winged_sun(Canvas& canvas, const Vec2& centre) {
    for (const double side : {-1.0, 1.0}) {
        for (int row = 0; row < 4; ++row) {
            const double top = -22 + 13.0 * row;
            const double reach = 320 - 62.0 * row;
            const auto at = [&](double x, double y) { return centre + Vec2{side * x, y}; };
            canvas.quad({at(44, top), at(reach, top), at(reach - 38, top + 9), at(44, top + 9)},
                        ink_of(row % 2 == 0 ? palette::gold : rgb(0x3558d0)));
        }
    }
    canvas.arc(centre, 31, 0, 360, 6, ink_of(palette::gold));
    canvas.arc(centre, 10.5, 0, 360, 21, ink_of(palette::spirit));
}

} // namespace kheper
