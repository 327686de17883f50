#include "sim/modes/survival/shop.hpp"

#include "sim/modes/survival/survival.hpp"

namespace kheper {
namespace {

/// Health is bought for the body that waits, if there is one.
template <class AnyWorld>
auto& patient_in(AnyWorld& world, const Player& hero) {
    auto* const waiting = world.find(hero.home);
    return waiting != nullptr ? *waiting : world.body_of(hero);
}

void sell(const Sim& sim, Survival& survival, Player& hero, const Offer& offer, int& bought) {
    const UpgradeDef& upgrade = *offer.upgrade;
    hero.upgrades.scrap -= offer.price;
    ++bought;
    for (const auto& [stat, factor] : upgrade.modifiers) {
        double& product = hero.upgrades.factors[static_cast<std::size_t>(stat)];
        product = std::clamp(product * factor, 1e-3, 1e3);
    }
    Body& patient = patient_in(sim.world, hero);
    patient.health = std::min(patient.health + upgrade.health, sim.defs[patient.def].health);
    survival.board = std::min(survival.board + upgrade.board, sim.mode().glitches.board);
    sim.announce(Event::Type::buy, sim.world.body_of(hero), payload::Purchase{offer.price});
}

} // namespace

std::vector<Offer> offers_in(const World& world, const Player& hero, const Level& level, const Defs& defs) {
    using enum Offer::Standing;
    const Body& patient = patient_in(world, hero);
    std::vector<Offer> offers;
    for (std::size_t index = 0; index < hero.upgrades.bought.size() && world.rooms[arena_room].rest > 0; ++index) {
        const UpgradeDef& upgrade = defs.table<UpgradeDef>().defs[index];
        const int owned = hero.upgrades.bought[index];
        Offer& offer = offers.emplace_back(Offer{&upgrade, owned, upgrade.price + upgrade.price_rise * owned});
        const bool helps = !upgrade.modifiers.empty() ||
                           (upgrade.health > 0 && patient.health < defs[patient.def].health) ||
                           (upgrade.board > 0 && survival_in(world)->board < defs[level.mode].glitches.board);
        if (owned >= upgrade.most) {
            offer.standing = sold_out;
        } else if (!helps) {
            offer.standing = needless;
        } else if (offer.price > hero.upgrades.scrap) {
            offer.standing = too_dear;
        }
    }
    return offers;
}

void work_shop(const Sim& sim, Survival& survival, Player& hero) {
    const Body& body = sim.world.body_of(hero);
    const ShortName wanted = body.command.buy;
    if (!wanted || !body.alive()) {
        return;
    }
    const std::vector<Offer> offers = offers_in(sim.world, hero, sim.level, sim.defs);
    const auto offer =
        std::ranges::find(offers, wanted, [](const Offer& each) { return ShortName::of(each.upgrade->name); });
    if (wanted == encore && survival.is_won) {
        survival.plays_on = true;
    } else if (offer != offers.end() && offer->standing == Offer::Standing::for_sale) {
        sell(sim, survival, hero, *offer, hero.upgrades.bought[offer - offers.begin()]);
    } else {
        sim.announce(Event::Type::no_sale, body);
    }
}

} // namespace kheper
