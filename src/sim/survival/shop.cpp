#include "sim/survival/shop.hpp"

#include "sim/survival/survival.hpp"

namespace kheper {
namespace {

/// Health is bought for the body that waits, if there is one.
template <class AnyWorld>
auto& patient_in(AnyWorld& world) {
    auto* const waiting = world.find(world.survival.home);
    return waiting != nullptr ? *waiting : world.player_body();
}

void sell(const Sim& sim, const Offer& offer, int& bought) {
    Survival& survival = sim.world.survival;
    const UpgradeDef& upgrade = *offer.upgrade;
    survival.scrap -= offer.price;
    ++bought;
    for (const auto& [stat, factor] : upgrade.modifiers) {
        double& product = survival.factors[static_cast<std::size_t>(stat)];
        product = std::clamp(product * factor, 1e-3, 1e3);
    }
    Body& patient = patient_in(sim.world);
    patient.health = std::min(patient.health + upgrade.health, sim.defs[patient.def].health);
    survival.board = std::min(survival.board + upgrade.board, sim.defs[sim.level.survival].glitches.board);
    sim.announce(Event::Type::buy, sim.world.player_body(), offer.price);
}

} // namespace

std::vector<Offer> offers_in(const World& world, const Level& level, const Defs& defs) {
    using enum Offer::Standing;
    const Survival& survival = world.survival;
    const Body& patient = patient_in(world);
    std::vector<Offer> offers;
    for (std::size_t index = 0; index < survival.bought.size() && world.rooms[arena_room].rest > 0; ++index) {
        const UpgradeDef& upgrade = defs.table<UpgradeDef>().defs[index];
        const int owned = survival.bought[index];
        Offer& offer = offers.emplace_back(Offer{&upgrade, owned, upgrade.price + upgrade.price_rise * owned});
        const bool helps = !upgrade.modifiers.empty() ||
                           (upgrade.health > 0 && patient.health < defs[patient.def].health) ||
                           (upgrade.board > 0 && survival.board < defs[level.survival].glitches.board);
        if (owned >= upgrade.most) {
            offer.standing = sold_out;
        } else if (!helps) {
            offer.standing = needless;
        } else if (offer.price > survival.scrap) {
            offer.standing = too_dear;
        }
    }
    return offers;
}

void work_shop(const Sim& sim) {
    Survival& survival = sim.world.survival;
    const Body& player = sim.world.player_body();
    const ShortName wanted = player.command.buy;
    if (!wanted || !player.alive()) {
        return;
    }
    const std::vector<Offer> offers = offers_in(sim.world, sim.level, sim.defs);
    const auto offer =
        std::ranges::find(offers, wanted, [](const Offer& each) { return ShortName::of(each.upgrade->name); });
    if (wanted == encore && survival.is_won) {
        survival.plays_on = true;
    } else if (offer != offers.end() && offer->standing == Offer::Standing::for_sale) {
        sell(sim, *offer, survival.bought[offer - offers.begin()]);
    } else {
        sim.announce(Event::Type::no_sale, player);
    }
}

} // namespace kheper
