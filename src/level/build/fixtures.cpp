#include "level/build/fixtures.hpp"

#include "level/build/brushes.hpp"
#include "level/build/machines.hpp"

namespace kheper {

void add_to_world(LevelDraft& draft, const EntityKeys& keys) {
    add_brushes(draft, keys.entity(), draft.world);
}

void add_illusion(LevelDraft& draft, const EntityKeys& keys) {
    add_brushes(draft, keys.entity(), draft.world, {.contents = contents::air, .material = {}});
}

void add_plain_wall(LevelDraft& draft, const EntityKeys& keys) {
    add_wall(draft, keys, {});
}

void add_window(LevelDraft& draft, const EntityKeys& keys) {
    const bool warded = keys.flag("warded");
    const RulesDef::Materials& materials = draft.defs.rules.materials;
    add_wall(draft, keys,
             {.contents = warded ? contents::fence | contents::stops_hack : contents::fence,
              .material = warded ? materials.warded_window : materials.window});
}

void add_light(LevelDraft& draft, const EntityKeys& keys) {
    constexpr double quake_default = 300;
    Light light{.position = keys.origin(), .reach = quake_default};
    // Half-Life's form is a colour and then the brightness.
    if (const std::vector<double> strength = keys.numbers("light"); !strength.empty()) {
        light.reach = strength.back();
    }
    if (const std::vector<double> tint = keys.numbers("_color"); tint.size() >= 3) {
        // Editors write 0 to 1 or 0 to 255; only the hue matters.
        light.colour = glm::max(Colour{tint[0], tint[1], tint[2]}, 0.0) / std::max({tint[0], tint[1], tint[2], 1e-3});
    }
    if (light.reach > 0) {
        // Quake's `wait` quickens the falloff, and its `delay` picks a law with a long tail, as Quake 3's always has.
        const double tail = keys.numbers("delay").empty() || keys.numbers("delay").front() == 0 ? 1 : 1.5;
        const double haste = keys.numbers("wait").empty() ? 1 : std::clamp(keys.numbers("wait").front(), 0.4, 3.0);
        light.reach = std::min(std::max(light.reach, 12 * std::sqrt(light.reach)) * tail / haste, 1200.0);
        draft.level.lights.push_back(light);
    }
}

} // namespace kheper
