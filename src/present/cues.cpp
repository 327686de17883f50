#include "present/cues.hpp"

#include "present/tell.hpp"

namespace kheper {
namespace {

/// The weapon that a brain will mark with, from that state or from one that it leads to while it winds up.
std::optional<WeaponSlot> weapon_ahead(const BrainDef& brain, int state, int steps) {
    for (const Action& action : brain.states[state].enter) {
        if (action.kind == Action::Kind::mark_foe) {
            return action.weapon;
        }
    }
    for (const Transition& transition : brain.states[state].transitions) {
        const bool goes_on = steps > 0 && brain.states[transition.to].stance == BrainState::Stance::winding_up;
        if (const std::optional<WeaponSlot> slot =
                goes_on ? weapon_ahead(brain, transition.to, steps - 1) : std::nullopt) {
            return slot;
        }
    }
    return std::nullopt;
}

/// With no gun, `fire` uses the melee attack.
WeaponSlot in_use(WeaponSlot slot, const Body& body) {
    return slot == WeaponSlot::gun && !body.kit.gun.def ? WeaponSlot::melee : slot;
}

} // namespace

std::optional<Cue> move_cue_of(const Body& body, const Model& model) {
    const Motion& motion = body.motion;
    if (motion.move == Move::dash && model.answers_to(Cue::dash)) {
        return Cue::dash;
    }
    if (motion.low && motion.grounded) {
        return Cue::slide;
    }
    if (motion.grounded || motion.move == Move::wall_run || body.mount.carrier != BodyId::none) {
        return std::nullopt;
    }
    if (model.answers_to(Cue::fly)) {
        return Cue::fly;
    }
    return motion.velocity.z > -60 ? Cue::jump : Cue::fall;
}

std::optional<Cue> held_cue_of(const Body& body, const Model& model, const Viewer& viewer) {
    const auto committed = [&](WeaponSlot slot) {
        const Cue commit = cue_for(Cue::commit, slot);
        return model.answers_to(commit) ? commit : cue_for(Cue::windup, slot);
    };
    if (body.husk.flight > 0 || body.husk.fuse > 0 || body.timers.reel > 0) {
        return body.poise.steady > 0 && body.husk.flight == 0 && body.husk.fuse == 0 ? Cue::stagger : Cue::left;
    }
    if (const std::optional<Tell> tell = tell_of(body, viewer); tell && tell->is_winding_up) {
        if (body.mind.mark) {
            return committed(in_use(body.mind.mark->weapon, body));
        }
        const std::optional<WeaponSlot> slot = weapon_ahead(viewer.defs()[body.mind.brain], body.mind.state, 2);
        return cue_for(Cue::windup, in_use(slot.value_or(WeaponSlot::gun), body));
    }
    for (const WeaponSlot slot : {WeaponSlot::melee, WeaponSlot::ability, WeaponSlot::ability2, WeaponSlot::gun}) {
        const Weapon& weapon = body.kit.in(slot);
        if ((weapon.winding > 0 && slot != WeaponSlot::gun) || weapon.charged > 0 || weapon.beaming > 0) {
            return committed(slot);
        }
    }
    return body.kit.gun.reloading > 0 ? std::optional(Cue::reload) : std::nullopt;
}

std::optional<Cue> cue_after(const Event& event, const Body& body) {
    switch (event.type) {
    case Event::Type::fire:
        return Cue::attack_gun;
    case Event::Type::melee:
        return Cue::attack_melee;
    case Event::Type::ability:
        return event.as<payload::Shot>().weapon == body.kit.ability.def ? Cue::attack_ability : Cue::attack_ability2;
    default:
        return std::nullopt;
    }
}

} // namespace kheper
