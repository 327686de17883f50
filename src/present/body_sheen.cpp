#include "present/body_sheen.hpp"

#include "present/light.hpp"
#include "present/look/rig.hpp"
#include "present/projectile_figures.hpp"
#include "present/tell.hpp"

#include <cmath>

namespace kheper {
namespace {

/// A charm's colour comes and goes in its last two seconds.
bool wears_players_colour(const Body& body, const Viewer& viewer) {
    const Ticks left = body.timers.charm;
    return viewer.is_ally(body) && (left == 0 || left > 2 * ticks_per_second || left % 48 >= 18);
}

} // namespace

Sheen sheen_of(const Body& body, const Figure& figure, const Viewer& viewer, bool flashes) {
    const bool is_ours = wears_players_colour(body, viewer);
    const bool is_chosen = is_ours || body.id == viewer.player().hack.marked;
    const Colour& side = is_chosen ? palette::spirit : palette::harm;
    const double halo = viewer.is_in(body.id) && body.timers.surge == 0 ? 0.35 : 0.6;
    // A near body fills the view, so it flashes less.
    const double far =
        0.25 + 0.75 * glm::smoothstep(60.0, 400.0, distance(body.motion.position, viewer.body().motion.position));
    const double jolt = (figure.flinch() * figure.flinch() * 0.25 + (flashes ? 0.4 : 0.15) * figure.shock()) * far;
    Sheen sheen{.rim = glm::mix(linear(side, is_chosen ? halo : 0.25), colour_of(body.id, viewer, 0.8),
                                static_cast<float>(figure.warning())),
                .flash = linear(palette::linen, jolt) + linear(side, figure.forming() * 3) +
                         colour_of(body.id, viewer, flashes ? 0.2 * figure.commitment() : 0),
                .glow = static_cast<float>(body.timers.reel > 0 ? 0 : 1 + figure.warning() * 3),
                .livery = is_ours ? glm::vec4{linear(palette::spirit, 0.6), 1} : glm::vec4{linear(palette::harm), -1}};
    if (const auto& flight = viewer.player().hack.flight; flight.target == body.id) {
        // The scan reaches the head before the camera does.
        const double gone = 1 - share_of(flight.left, viewer.defs().rules.hack.flight);
        sheen.rim = linear(palette::spirit, 1.2);
        sheen.scanned = static_cast<float>((0.05 + 1.7 * gone) * viewer.defs()[body.def].moves.size.unscaled.height);
        return outlined(sheen, 5);
    }
    if (body.husk.fuse > 0) {
        const double burnt = 1 - share_of(body.husk.fuse, viewer.defs()[body.def].husk.fuse + 1);
        const bool is_lit = flashes && std::sin(burnt * burnt * 30) > 0;
        sheen.rim = power_colour_of(body.husk.thrower, viewer, 3);
        sheen.flash =
            is_lit ? linear(palette::linen, 1.2 * far) : power_colour_of(body.husk.thrower, viewer, 0.1 + 0.7 * burnt);
    } else if (body.husk.flight > 0) {
        sheen.rim = power_colour_of(body.husk.thrower, viewer, 2);
    } else if (is_open_to_hack(body, viewer)) {
        const double pulse = 0.5 + 0.5 * std::sin(to_seconds(viewer.clock()) * 12);
        sheen.rim = linear(palette::spirit, 0.5 + 0.5 * pulse);
        return outlined(sheen, 5 + 2 * pulse);
    } else if (!viewer.is_ally(body)) {
        return outlined(sheen, 2.2 + 3 * figure.warning());
    }
    return sheen;
}

} // namespace kheper
