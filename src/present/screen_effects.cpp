#include "present/screen_effects.hpp"

#include "present/light.hpp"
#include "present/tell.hpp"
#include "sim/combat/health.hpp"

#include <algorithm>

namespace kheper {
namespace {

constexpr Ticks stark_ticks = 8;

} // namespace

void ScreenEffects::hear_own(const Event& event) {
    switch (event.type) {
    case Event::Type::hurt:
        border_ += linear(palette::harm, 0.5 + std::min(event.as<payload::Hurt>().damage / 40, 1.0));
        break;
    case Event::Type::boost:
    case Event::Type::teleport:
    case Event::Type::checkpoint:
        border_ += linear(palette::gold, 0.35);
        break;
    case Event::Type::blink:
        warp_ = 0.8;
        break;
    case Event::Type::dash_jump:
        warp_ = std::max(warp_, 0.35);
        dodge_ = 1.5;
        break;
    case Event::Type::hack:
    case Event::Type::step_out:
    case Event::Type::respawn:
        border_ += linear(palette::spirit, 1.1);
        warp_ = 1;
        break;
    case Event::Type::hack_ready:
        border_ += linear(palette::spirit, 0.15);
        break;
    case Event::Type::parry:
        stark_ = stark_ticks;
        break;
    default:
        break;
    }
}

void ScreenEffects::follow(const Viewer& viewer) {
    const Body& body = viewer.body();
    ease(border_, Vec3{linear(palette::spirit, body.motion.haste.left > 0 ? 0.25 : 0)}, 0.1);
    ease(warp_, body.motion.move == Move::hack ? 1.0 : 0.0, 0.05);
    ease(surge_, 0.1 * share_of(body.timers.surge, ticks_per_second) + 1.4 * surge_onset(body, viewer.defs()), 0.05);
    ease(dodge_, is_dodging(body, viewer.defs()) ? 1.0 : 0.0, dodge_ > 1 ? 0.1 : 0.02);
    count_down(stark_);
    for (const Event& event : viewer.events()) {
        if (viewer.is_in(event.body)) {
            hear_own(event);
        } else if (event.type == Event::Type::ward_break && viewer.is_in(event.as<payload::Other>().other)) {
            stark_ = stark_ticks - 2;
        }
    }
}

void ScreenEffects::add_to(Scene& scene, bool flashes) const {
    const glm::vec3 rays =
        linear(surge_colour, surge_ * (flashes ? 0.75 : 0.3)) + linear(palette::linen, flashes ? dodge_ * 0.6 : 0);
    scene.border = limited(border_, flashes ? 1.2 : 0.12);
    scene.warp = warp_ > 0.02 && flashes ? static_cast<float>(warp_) : 0;
    scene.rays = surge_ + dodge_ > 0.02 ? glm::vec4{rays, flashes ? 2 : 0} : glm::vec4{};
    scene.stark = flashes ? static_cast<float>(0.4 * share_of(stark_, stark_ticks / 2)) : 0;
}

} // namespace kheper
