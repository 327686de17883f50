#include "present/tell.hpp"

#include <algorithm>

namespace kheper {

std::optional<Tell> tell_of(const Body& body, const Viewer& viewer) {
    const Mind& mind = body.mind;
    if (!mind.brain || !body.alive() || body.timers.reel > 0 || viewer.world().is_hero(body.id)) {
        return std::nullopt;
    }
    const Ticks now = viewer.world().tick;
    const bool is_winding_up = viewer.defs()[mind.brain].states[mind.state].stance == BrainState::Stance::winding_up;
    if (mind.mark && (is_winding_up || now <= mind.mark->due)) {
        return Tell{body.kit.in(mind.mark->weapon).def, mind.mark->place,
                    share_of(now - mind.mark->made_at, mind.mark->due - mind.mark->made_at), is_winding_up};
    }
    return is_winding_up ? std::optional(Tell{.weapon = body.kit.gun.def, .is_winding_up = true}) : std::nullopt;
}

double reach_of(const EffectList& effects) {
    double reach = 0;
    for (const auto& effect : effects) {
        reach = std::max(reach, effect->radius());
    }
    return reach;
}

bool is_hostile(BodyId owner, const Viewer& viewer) {
    return viewer.world().team_of(owner) != viewer.player().team;
}

bool is_open_to_hack(const Body& body, const Viewer& viewer) {
    return body.poise.ward_down > 0 && body.timers.resist == 0 && !viewer.is_ally(body) &&
           viewer.defs()[body.def].is_hackable && viewer.mode().allows_hack;
}

double surge_onset(const Body& body, const Defs& defs) {
    const Ticks loud_for = ticks_per_second / 2 - (defs.rules.surge.duration - body.timers.surge);
    return body.timers.surge > 0 && loud_for > 0 ? share_of(loud_for, ticks_per_second / 6) : 0;
}

} // namespace kheper
