#include "bots/trial/less_reach.hpp"

namespace kheper {
namespace {

/// Gravity shrinks with the rest, so that every move takes as long as it did.
void shrink(Moveset& moves, double factor) {
    for (double* reach : {&moves.run.speed, &moves.air.gravity, &moves.air.acceleration, &moves.air.strafe_gain,
                          &moves.jump.height, &moves.jump.air_height, &moves.dash.speed, &moves.slide.speed,
                          &moves.pound.bounce_factor, &moves.pound.least_bounce, &moves.pound.most_bounce,
                          &moves.wall_run.speed, &moves.wall_run.leap_speed, &moves.wall_run.leap_height,
                          &moves.flight.speed, &moves.platformer.air_dash.speed, &moves.platformer.wall.jump_speed}) {
        *reach /= factor;
    }
}

void shrink(WeaponDef& ability, double factor) {
    ability.delivery.range /= factor;
    for (std::shared_ptr<Effect>& effect : ability.effects) {
        const std::shared_ptr<Effect> shorter = effect->with_less_reach(factor);
        effect = shorter ? shorter : effect;
    }
}

} // namespace

SessionConfig with_less_reach(const SessionConfig& config, double factor) {
    Defs defs = *config.defs;
    defs.rules.hack.range /= factor;
    for (BodyDef& body : std::get<DefTable<BodyDef>>(defs.tables).defs) {
        shrink(body.moves, factor);
        body.mass *= factor;
    }
    for (ForceDef& force : std::get<DefTable<ForceDef>>(defs.tables).defs) {
        force.most /= factor;
    }
    for (AbilityDef& ability : std::get<DefTable<AbilityDef>>(defs.tables).defs) {
        shrink(ability, factor);
    }
    return {config.level, std::make_shared<const Defs>(std::move(defs)), config.options, config.mods};
}

} // namespace kheper
