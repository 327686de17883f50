#pragma once

#include "defs/palette.hpp"
#include "defs/visual_def.hpp"
#include "present/light.hpp"
#include "sim/body_id.hpp"

namespace kheper {

/// All that a visual is told about the occasion on which it is shown.
struct Happening {
    Vec3 place{};
    Vec3 direction = up;
    Vec3 line{};     ///< From `place` to the far end of a ray, a thread or a tick's flight.
    Vec3 extent{};   ///< The size of the body's box, whose middle is `place`.
    Vec3 velocity{}; ///< Of the body or the shot.
    double arc = 0;  ///< Of a swing, in degrees.
    double scale = 1;

    BodyId body = BodyId::none; ///< For particles that ride it.
    bool is_own = false;        ///< The player's doing or suffering, so it may touch the screen.
    bool is_first_person = false;
    bool is_on_body = false; ///< Of a hit.

    bool is_hostile = false;
    Colour weapon = palette::linen; ///< Violet in a surge, where `fuel` is not.
    Colour fuel = rgb(0xff9a14);

    [[nodiscard]] Colour colour_for(Tint tint, const Colour& fixed) const {
        switch (tint) {
        case Tint::weapon:
            return is_hostile ? palette::harm : weapon;
        case Tint::fuel:
            return fuel;
        case Tint::side:
            return is_hostile ? palette::harm : palette::spirit;
        case Tint::power:
            return is_hostile ? palette::harm : surge_colour;
        case Tint::fixed:
            break;
        }
        return fixed;
    }
};

} // namespace kheper
