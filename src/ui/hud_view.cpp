#include "ui/hud_view.hpp"

#include "present/tell.hpp"
#include "sim/combat/hack.hpp"
#include "sim/combat/health.hpp"

namespace kheper {
namespace {

KitView kit_of(const Body& body, const Viewer& viewer) {
    const Defs& defs = viewer.defs();
    const bool leaves_husk = viewer.mode().allows_hack && viewer.mode().allows_harm && !defs[body.def].crumbles &&
                             body.id != viewer.player().home;
    const Kit& kit = body.kit;
    const auto title_of = [&](const Weapon& weapon) {
        return weapon.def ? defs[weapon.def].title : std::string_view();
    };
    std::array<KitView::Ability, 3> abilities{};
    std::size_t count = 0;
    for (const auto& [weapon, action] :
         {std::pair{&kit.ability, "ability"}, {&kit.ability2, "ability2"}, {&kit.spare, "swap"}}) {
        if (weapon->def) {
            const Ticks interval = defs[weapon->def].trigger.interval;
            abilities[count++] = {title_of(*weapon), action, share_of(interval - weapon->cooldown, interval)};
        }
    }
    return {.body = defs[body.def].title,
            .gun = title_of(kit.gun),
            .melee = title_of(kit.melee),
            .abilities = abilities,
            .health = body.health,
            .whole_health = defs[body.def].health,
            .magazine = kit.gun.magazine,
            .reserve = kit.gun.reserve,
            .bursts_below = leaves_husk ? defs[body.def].husk.bursts_below : 0};
}

} // namespace

HudView view_of(const Viewer& viewer, const Figures* figures, const Camera& camera, double aspect, double blend) {
    const Defs& defs = viewer.defs();
    const Body& player = viewer.body();
    const Hack& hack = viewer.player().hack;
    const Moveset::Stamina& stamina = defs[player.def].moves.stamina;
    HudView view{.shows_kit = figures != nullptr,
                 .has_board = viewer.mode().is_for_score() && viewer.mode().glitches.board > 0,
                 .kit = kit_of(player, viewer),
                 .stamina_charges = stamina.charges,
                 .stamina =
                     player.motion.states.stamina.charges +
                     share_of(player.motion.states.stamina.recovered, stamina.recovery) -
                     share_of(player.motion.states.stamina.flown, std::max(defs[player.def].moves.flight.endurance, 1)),
                 .hack_cooldown = hack.cooldown > 0 ? share_of(hack.cooldown, hack.whole_cooldown) : 0,
                 .surge = player.timers.surge > 0 ? share_of(player.timers.surge, defs.rules.surge.duration) : 0,
                 .chain = viewer.player().style.chain,
                 .is_dodging = is_dodging(player, defs),
                 .speed = length(flat(velocity_of(player, viewer.world()))),
                 .yaw = aim_along(camera.forward).yaw,
                 .clock = viewer.attempt().clock,
                 .level = viewer.level().title};
    if (const Weapon& gun = player.kit.gun; gun.reloading > 0) {
        view.reloading = 1 - share_of(gun.reloading, defs[gun.def].ammo.reload);
    } else if (gun.charged > 0) {
        view.charge = share_of(gun.charged, defs[gun.def].trigger.charge);
    }
    if (const double usual = std::round(defs.rules.hack.cooldown * defs[player.def].hack_cooldown);
        hack.cooldown > 0 && hack.whole_cooldown > usual) {
        view.hack_strain = 1 - usual / hack.whole_cooldown;
    }
    if (figures != nullptr) {
        view.fight = fight_view_of(viewer, *figures, camera, aspect, blend);
    }
    view.surge_onset = surge_onset(player, defs);
    if (hack.held > 0 && can_step_out(viewer.world(), viewer.player(), defs)) {
        view.stepping_out = share_of(hack.held, defs.rules.hack.step_out);
    }
    if (const Body* marked = viewer.world().find(hack.marked != BodyId::none ? hack.marked : hack.barred);
        marked != nullptr && figures != nullptr && player.motion.move != Move::hack) {
        const Box box = figures->box_of(marked->id, blend);
        const auto top = camera.on_screen(Vec3{Vec2{box.centre()}, box.max.z + 6}, static_cast<float>(aspect));
        const auto bottom = camera.on_screen(Vec3{Vec2{box.centre()}, box.min.z}, static_cast<float>(aspect));
        if (top && bottom) {
            // On the tick that its ward breaks, the hack has not yet seen that.
            const bool is_open = is_open_to_hack(*marked, viewer);
            view.mark = {kit_of(*marked, viewer), *top, *bottom, marked->id != hack.marked && !is_open, is_open};
        }
    }
    return view;
}

} // namespace kheper
