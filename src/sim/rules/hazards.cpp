#include "sim/rules/hazards.hpp"

#include "sim/combat/health.hpp"

namespace kheper {

void hurt_by_hazard(const Sim& sim, Body& body, Hazard hazard, double amount, Ticks interval) {
    std::vector<Respite>& respites = sim.world.respites;
    const auto key_of = [](const Respite& respite) { return std::pair(respite.body, respite.hazard); };
    const Respite fresh{body.id, hazard, std::max(interval, 1)};
    const auto place = std::ranges::lower_bound(respites, key_of(fresh), {}, key_of);
    if ((place == respites.end() || key_of(*place) != key_of(fresh)) && amount > 0 &&
        !is_untouchable(sim.world, body)) {
        respites.insert(place, fresh);
        hurt(sim, body, amount, BodyId::none);
    }
}

void count_down_respites(World& world) {
    for (Respite& respite : world.respites) {
        count_down(respite.left);
    }
    std::erase_if(world.respites, [](const Respite& respite) { return respite.left == 0; });
}

bool has_respite(const World& world, const Body& body) {
    return std::ranges::binary_search(world.respites, body.id, {}, &Respite::body);
}

} // namespace kheper
