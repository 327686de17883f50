#include "sim/rules/style.hpp"

#include "sim/heroes.hpp"

namespace kheper {
namespace {

struct Deed {
    FeatDef::Occasion occasion = FeatDef::Occasion::kill;
    BodyId doer = BodyId::none;
};

std::optional<Deed> deed_in(const Event& event) {
    using enum FeatDef::Occasion;
    switch (event.type) {
    case Event::Type::death: {
        // With no cause, it fell or it burst.
        const auto& death = event.as<payload::Death>();
        const bool is_deed = death.cause != Cause::other && death.killer != event.body;
        return is_deed ? std::optional(Deed{kill, death.killer}) : std::nullopt;
    }
    case Event::Type::hack:
        return Deed{hack, event.body};
    case Event::Type::parry:
        return Deed{parry, event.body};
    case Event::Type::ward_break:
        return Deed{ward_break, event.as<payload::Other>().other};
    case Event::Type::detonation:
        return Deed{detonation, event.body};
    default:
        return std::nullopt;
    }
}

bool is_true_of_victim(const FeatDef& feat, const payload::Death& death) {
    return (feat.means.empty() || std::ranges::count(feat.means, death.cause, &FeatDef::Means::cause) > 0) &&
           (!feat.victim_in_air || death.was_in_air) && (!feat.weak_point || death.is_weak_point);
}

bool is_true_of_hero(const FeatDef& feat, const Player& hero, const Sim& sim) {
    const Body& body = sim.world.body_of(hero);
    const bool is_leaping = !body.motion.grounded && body.motion.move != Move::fly;
    return length(flat(velocity_of(body, sim.world))) >= feat.least_speed && hero.style.chain >= feat.least_chain &&
           (!feat.in_air || is_leaping) && (!feat.surging || body.timers.surge > 0);
}

void award(const Sim& sim, Player& hero, DefId<FeatDef> id) {
    const StyleRules& rule = sim.defs.rules.style;
    Style& style = hero.style;
    double points = sim.defs[id].points;
    for (const DefId<FeatDef> earlier : style.recent) {
        points *= earlier == id ? sim.defs[id].repeat : 1;
    }
    points = std::round(points);
    std::ranges::rotate(style.recent, style.recent.end() - 1);
    style.recent.front() = id;
    const int rank = rank_of(style.meter, rule);
    style.meter = std::min(style.meter + points, rule.most);
    style.total += static_cast<std::int64_t>(points);
    const Body& body = sim.world.body_of(hero);
    sim.announce(Event::Type::feat, body, payload::Feat{id, points});
    if (const int reached = rank_of(style.meter, rule); reached > rank) {
        sim.announce(Event::Type::rank, body, payload::Rank{reached});
    }
}

void award_feats(const Sim& sim, const Event& event, const Deed& deed) {
    using enum FeatDef::Doer;
    World& world = sim.world;
    const FeatDef::Doer other = world.team_of(deed.doer) == Team::enemies ? enemy : ally;
    const FeatDef::Doer doer = world.is_hero(deed.doer) ? player : other;
    const auto* death = event.get_if<payload::Death>();
    if (death != nullptr && !death->was_foe) {
        return;
    }
    Player& hero = doer == player ? *world.player_in(deed.doer) : nearest_hero(world, event.position);
    const DefTable<FeatDef>& feats = sim.defs.table<FeatDef>();
    for (const FeatDef& feat : feats.defs) {
        if (feat.points > 0 && feat.on == deed.occasion && feat.by == doer && is_true_of_hero(feat, hero, sim) &&
            (death == nullptr || is_true_of_victim(feat, *death))) {
            award(sim, hero, feats.find(feat.name));
        }
    }
}

void lose_style(const Sim& sim, const Event& event) {
    const auto* hurt = event.get_if<payload::Hurt>();
    Player* hero = hurt != nullptr ? sim.world.player_in(event.body) : nullptr;
    if (hero != nullptr && hurt->attacker != BodyId::none && hurt->attacker != event.body) {
        hero->style.meter = std::max(hero->style.meter - hurt->damage * sim.defs.rules.style.hurt_loss, 0.0);
    }
}

} // namespace

void judge_style(const Sim& sim, std::size_t first_event) {
    for (Player& hero : sim.world.heroes()) {
        if (double& meter = hero.style.meter; meter > 0) {
            meter = std::max(meter - sim.defs.rules.style.drain.at(meter) * tick_seconds, 0.0);
        }
    }
    // Awards add events, so each is copied.
    for (std::size_t index = first_event, end = sim.events.size(); index < end; ++index) {
        lose_style(sim, sim.events[index]);
        if (const std::optional<Deed> deed = deed_in(sim.events[index])) {
            award_feats(sim, Event(sim.events[index]), *deed);
        }
    }
}

int rank_of(double meter, const StyleRules& rule) {
    return static_cast<int>(std::ranges::upper_bound(rule.ranks, meter, {}, &StyleRules::Rank::from) -
                            rule.ranks.begin()) -
           1;
}

int final_rank_of(const Player& hero, const StyleRules& rule) {
    const double per_kill = static_cast<double>(hero.style.total) / std::max(hero.tally.kills, rule.least_kills);
    const auto is_earned = [&](const StyleRules::Rank& rank) { return per_kill > 0 && per_kill >= rank.per_kill; };
    return static_cast<int>(std::ranges::count_if(rule.ranks, is_earned)) - 1;
}

} // namespace kheper
