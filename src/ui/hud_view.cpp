#include "ui/hud_view.hpp"

namespace kheper {
namespace {

Kit kit_of(const Body& body, const Defs& defs) {
    return {.body = defs[body.def].title,
            .gun = body.gun.def ? defs[body.gun.def].title : "",
            .health = body.health,
            .whole_health = defs[body.def].health,
            .magazine = body.gun.magazine,
            .reserve = body.gun.reserve};
}

} // namespace

HudView view_of(const Session& session, const Figures& figures, const Camera& camera, double aspect, double blend) {
    const Defs& defs = session.defs();
    const Body& player = session.player();
    const Hack& hack = session.world().hack;
    const Moveset::Stamina& stamina = defs[player.def].moves.stamina;
    HudView view{.kit = kit_of(player, defs),
                 .stamina_charges = stamina.charges,
                 .stamina = player.motion.stamina.charges + share_of(player.motion.stamina.recovered, stamina.recovery),
                 .hack_cooldown = hack.cooldown > 0 ? share_of(hack.cooldown, defs.rules.hack.cooldown) : 0,
                 .speed = length(flat(velocity_of(player, session.world()))),
                 .yaw = aim_along(camera.forward).yaw,
                 .clock = session.attempt().clock};
    if (player.gun.reloading > 0) {
        view.reloading = 1 - share_of(player.gun.reloading, defs[player.gun.def].ammo.reload);
    }
    if (hack.held > 0 && player.def != defs.rules.spirit) {
        view.stepping_out = share_of(hack.held, defs.rules.hack.step_out);
    }
    if (const Body* marked = session.world().find(hack.marked); marked != nullptr && player.motion.move != Move::hack) {
        const Box box = figures.box_of(marked->id, blend);
        const auto top = camera.on_screen(Vec3{Vec2{box.centre()}, box.max.z + 6}, static_cast<float>(aspect));
        const auto bottom = camera.on_screen(Vec3{Vec2{box.centre()}, box.min.z}, static_cast<float>(aspect));
        if (top && bottom) {
            view.mark = {kit_of(*marked, defs), *top, *bottom};
        }
    }
    return view;
}

} // namespace kheper
