#include "present/screen_effects.hpp"

#include "present/light.hpp"
#include "present/tell.hpp"
#include "sim/combat/health.hpp"

#include <algorithm>

namespace kheper {

void ScreenEffects::add(const VisualDef::Screen& screen, const Happening& happening) {
    constexpr std::size_t most_pulses = 64;
    if (screen.life > 0 && happening.is_own && pulses_.size() < most_pulses) {
        pulses_.push_back({&screen, linear(happening.colour_for(screen.tint, screen.colour), happening.scale)});
    }
}

void ScreenEffects::follow(const Viewer& viewer) {
    const Body& body = viewer.body();
    ease(haste_, body.motion.haste.left > 0 ? 0.25 : 0.0, 0.1);
    ease(surge_, 0.1 * share_of(body.timers.surge, ticks_per_second) + 1.4 * surge_onset(body, viewer.defs()), 0.05);
    ease(dodge_, is_dodging(body, viewer.defs()) ? 1.0 : 0.0, 0.02);
    for (Pulse& pulse : pulses_) {
        pulse.age += tick_seconds;
    }
    std::erase_if(pulses_, [](const Pulse& pulse) { return pulse.age >= pulse.screen->life; });
}

void ScreenEffects::add_to(Scene& scene, bool flashes, double lag) const {
    Vec3 border{linear(palette::spirit, haste_)};
    glm::vec3 rays =
        linear(surge_colour, surge_ * (flashes ? 0.75 : 0.3)) + linear(palette::linen, flashes ? dodge_ * 0.6 : 0);
    scene.warp = 0;
    scene.stark = 0;
    scene.tunnel = {};
    for (const Pulse& pulse : pulses_) {
        const VisualDef::Screen& screen = *pulse.screen;
        const double lived = std::max(pulse.age - lag, 0.0) / screen.life;
        const double strength = screen.over_life.at(lived);
        border += Vec3{pulse.colour} * (screen.border * strength);
        if (!flashes) {
            continue;
        }
        rays += pulse.colour * static_cast<float>(screen.rays * strength);
        scene.warp = std::max(scene.warp, static_cast<float>(screen.warp * strength));
        scene.stark = std::max(scene.stark, static_cast<float>(screen.stark * strength));
        if (screen.tunnel > 0) {
            scene.tunnel = {pulse.colour * static_cast<float>(screen.tunnel * strength), lived};
        }
    }
    scene.border = limited(border, flashes ? 1.2 : 0.12);
    scene.warp = scene.warp > 0.02F ? scene.warp : 0;
    scene.rays = glm::length(rays) > (flashes ? 0.016F : 0.006F) ? glm::vec4{rays, flashes ? 2 : 0} : glm::vec4{};
}

} // namespace kheper
