#include "present/sound/reading.hpp"

namespace kheper {

bool happens_to_its_body(Event::Type type) {
    using enum Event::Type;
    constexpr std::array of_shots{impact, ricochet, stick, merge, blast, shockwave};
    return std::ranges::count(of_shots, type) == 0;
}

DefId<SoundDef> defined_sound_of(const Event& event, const World& world, const Defs& defs) {
    const Body* body = world.find(event.body);
    // The player's own pain is a mark, the same in every body.
    const BodyDef::Sounds cries =
        body != nullptr && body->id != world.player ? defs[body->def].sounds : BodyDef::Sounds{};
    switch (event.type) {
    case Event::Type::fire:
    case Event::Type::melee:
    case Event::Type::ability:
        return defs[event.weapon].look.sounds.fire;
    case Event::Type::impact:
        return defs[event.weapon].look.sounds.impact;
    case Event::Type::wind_up:
        return cries.warning;
    case Event::Type::hurt:
        return cries.pain;
    case Event::Type::death:
        return defs[DefId<BodyDef>{event.def}].sounds.death;
    case Event::Type::shatter:
        return defs[DefId<PropDef>{event.def}].break_sound;
    default:
        return {};
    }
}

int danger_in(const World& world, const Defs& defs) {
    return static_cast<int>(std::ranges::count_if(world.bodies, [&](const Body& body) {
        const Mind& mind = body.mind;
        return body.side == Side::enemy && mind.brain && mind.foe != BodyId::none &&
               defs[mind.brain].states[mind.state].stance != BrainState::Stance::at_ease;
    }));
}

double effort_of_stride(const Motion& motion, const Moveset& moves) {
    if (motion.move == Move::fly || motion.move == Move::wall_run) {
        return 1;
    }
    const bool runs = motion.grounded && motion.move == Move::free && moves.run.speed > 0;
    return runs ? std::min(length(flat(motion.velocity)) / moves.run.speed, 1.0) : 0;
}

double readiness_of(const Weapon& weapon, const WeaponDef::Trigger& trigger) {
    return weapon.charged > 0 ? share_of(weapon.charged, trigger.charge)
                              : 1 - share_of(weapon.winding, trigger.wind_up);
}

} // namespace kheper
