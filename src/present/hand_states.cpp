#include "present/hand_states.hpp"

namespace kheper {
namespace {

HandState legs_of(const Motion& motion) {
    switch (motion.move) {
    case Move::dash:
        return HandState::dash;
    case Move::slide:
        return HandState::slide;
    case Move::wall_run:
        return HandState::wall_run;
    case Move::hack:
        return HandState::hack;
    default:
        break;
    }
    const HandState afoot = length(flat(motion.velocity)) > 40 ? HandState::run : HandState::idle;
    return motion.grounded ? afoot : HandState::air;
}

} // namespace

void HandStates::hear(const Event& event) {
    if (event.type == Event::Type::fire) {
        recoiling_ = to_ticks(0.12);
    } else if (event.type == Event::Type::melee || event.type == Event::Type::ability) {
        left_holds_ = event.as<payload::Shot>().weapon;
        following_through_ = to_ticks(event.type == Event::Type::melee ? 0.14 : 0.25);
    } else if (event.type == Event::Type::hack_start || event.type == Event::Type::step_out ||
               event.type == Event::Type::respawn) {
        *this = {};
    }
}

HandState HandStates::right_of(const Body& player) const {
    const Weapon& gun = player.kit.gun;
    if (legs_ == HandState::hack) {
        return legs_;
    }
    if (gun.reloading > 0 || gun.charged > 0) {
        return gun.reloading > 0 ? HandState::reload : HandState::charge;
    }
    return recoiling_ > 0 || gun.beaming > 0 ? HandState::fire : legs_;
}

HandState HandStates::left_of(const Body& player) {
    const Kit& kit = player.kit;
    for (const Weapon* weapon : {&kit.melee, &kit.ability, &kit.ability2}) {
        if (weapon->winding > 0 || weapon->charged > 0) {
            left_holds_ = weapon->def;
            return HandState::wind_up;
        }
    }
    const bool sustains = kit.ability.beaming > 0 || kit.ability2.beaming > 0 ||
                          player.motion.states.grapple.delay > 0 || player.motion.move == Move::grapple;
    if (following_through_ > 0 || sustains) {
        return left_holds_.rack == WeaponId::Rack::melee && !sustains ? HandState::melee : HandState::cast;
    }
    left_holds_ = kit.gun.def ? WeaponId{} : kit.melee.def;
    return right_ == HandState::reload ? right_ : legs_;
}

void HandStates::follow(const Viewer& viewer) {
    const Body& player = viewer.body();
    count_down(recoiling_);
    count_down(following_through_);
    for (const Event& event : viewer.events()) {
        if (event.body == player.id) {
            hear(event);
        }
    }
    legs_ = legs_of(player.motion);
    right_ = right_of(player);
    left_ = left_of(player);
}

} // namespace kheper
