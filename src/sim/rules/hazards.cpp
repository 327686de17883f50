#include "sim/rules/hazards.hpp"

#include "sim/combat/health.hpp"

namespace kheper {

void hurt_by_hazard(const Sim& sim, Body& body, Hazard hazard, double amount, Ticks interval) {
    std::vector<HazardCooldown>& hazard_cooldowns = sim.world.hazard_cooldowns;
    const auto key_of = [](const HazardCooldown& cooldown) { return std::pair(cooldown.body, cooldown.hazard); };
    const HazardCooldown fresh{body.id, hazard, std::max(interval, 1)};
    const auto place = std::ranges::lower_bound(hazard_cooldowns, key_of(fresh), {}, key_of);
    if ((place == hazard_cooldowns.end() || key_of(*place) != key_of(fresh)) && amount > 0 &&
        !is_untouchable(sim.world, body)) {
        hazard_cooldowns.insert(place, fresh);
        hurt(sim, body, amount, BodyId::none);
    }
}

void count_down_hazard_cooldowns(World& world) {
    for (HazardCooldown& cooldown : world.hazard_cooldowns) {
        count_down(cooldown.left);
    }
    std::erase_if(world.hazard_cooldowns, [](const HazardCooldown& cooldown) { return cooldown.left == 0; });
}

bool has_hazard_cooldown(const World& world, const Body& body) {
    return std::ranges::binary_search(world.hazard_cooldowns, body.id, {}, &HazardCooldown::body);
}

} // namespace kheper
