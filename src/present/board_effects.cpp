#include "present/board_effects.hpp"

#include "core/hash.hpp"
#include "core/random.hpp"
#include "present/light.hpp"
#include "sim/modes/survival/survival.hpp"
#include "sim/space.hpp"

namespace kheper {
namespace {

constexpr Colour shot_blue = rgb(0xa8c8ff);

} // namespace

/// A stack of bars, as of a picture that has lost its hold, and as tall as the mending that it needs.
void BoardEffects::add_glitch(Scene& scene, const Glitch& glitch, bool flashes) const {
    const ModeDef::Glitches& rule = viewer_.mode().glitches;
    const double size = 0.4 + 0.6 * glitch.health / rule.health;
    const Vec3 across = right_of(direction(flat(scene.camera.forward))) * rule.width * size;
    Random random{hash_of_all(glitch.position, flashes ? viewer_.clock() / 10 : 0)};
    for (int bar = 0; bar < 12; ++bar) {
        const Vec3 middle =
            glitch.position + up * (rule.height * size * (bar + 0.5) / 12) + across * random.between(-0.25, 0.25);
        const Vec3 half = across * random.between(0.1, 0.45);
        const int shade = random.below(5);
        const glm::vec3 light = linear(shade == 1 ? palette::linen : palette::harm, shade == 0 ? 0 : 3);
        scene.sparks.push_back({middle - half, middle + half, static_cast<float>(4 * size), light, 0.9F});
    }
    // A thread to the sky shows it from behind a chip.
    scene.sparks.push_back(
        {glitch.position, glitch.position + up * 900.0, static_cast<float>(2.5 * size), linear(palette::harm, 1.2)});
    const Vec3 centre = glitch.position + up * rule.height * size / 2.0;
    scene.lights.push_back({centre, static_cast<float>(200 * size), linear(palette::harm, 1.5)});
    const Vec3 eye = scene.camera.eye;
    if (flashes && !cast_at_level(viewer_.level(), viewer_.world(), eye, centre - eye, contents::stops_sight)) {
        scene.tears.push_back({centre, static_cast<float>(rule.height * size)});
    }
}

void BoardEffects::add_to(Scene& scene, double lag, bool flashes) const {
    const Survival* const survival = survival_in(viewer_.world());
    if (survival == nullptr) {
        return;
    }
    for (const Glitch& glitch : survival->glitches) {
        add_glitch(scene, glitch, flashes);
    }
    std::ranges::sort(scene.tears, {},
                      [&](const Sphere& tear) { return glm::distance(tear.centre, scene.camera.eye); });
    for (const Drop& drop : survival->drops) {
        const bool is_scrap = drop.kind == Drop::Kind::scrap;
        const double age = to_seconds(drop.left) + lag;
        const Vec3 middle = drop.position + up * 3.0 * std::sin(4 * age);
        const Vec3 half = is_scrap ? heading_of(200 * age) * 4.0 : up * 7.0;
        const glm::vec3 light = linear(is_scrap ? palette::gold : shot_blue, 4 * std::min(age / 3, 1.0));
        scene.sparks.push_back({middle - half, middle + half, 4.5F, light, 0.6F});
    }
}

} // namespace kheper
