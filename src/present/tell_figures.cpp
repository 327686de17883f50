#include "present/tell_figures.hpp"

#include "present/light.hpp"
#include "present/strokes.hpp"
#include "sim/space.hpp"

#include <algorithm>

namespace kheper {
namespace {

using DeliveryKind = WeaponDef::Delivery::Kind;

/// It thickens as the attack comes due, and pales at the last moment.
Stroke warning_stroke(double progress, double width) {
    return {linear(palette::harm, 1.0 + 1.2 * progress) + linear(palette::linen, progress > 0.85 ? 0.8 : 0),
            width * (1 + 0.7 * progress), true};
}

} // namespace

Vec3 TellFigures::end_of(const Vec3& from, const Vec3& travel) const {
    return from +
           travel * cast_at_level(viewer_.level(), viewer_.world(), from, travel, contents::stops_shots).fraction;
}

Vec3 TellFigures::floor_under(const Vec3& place) const {
    constexpr double deepest = 160;
    const Vec3 floor = end_of(place + up * 8.0, -up * deepest);
    return place.z + 8 - floor.z < deepest - 1 ? floor + up * 2.0 : place;
}

void TellFigures::follow() {
    const World& world = viewer_.world();
    const auto is_flying = [&](const Landing& landing) {
        return std::ranges::any_of(world.projectiles, [&](const Projectile& shot) {
            return shot.owner == landing.thrower && shot.born >= landing.mark.made_at && !shot.host.stuck;
        });
    };
    std::erase_if(landings_, [&](const Landing& landing) {
        return world.tick < landing.mark.made_at || world.tick > landing.mark.due || !is_flying(landing);
    });
    for (const Body& body : world.bodies) {
        const std::optional<Tell> tell = viewer_.is_ally(body) ? std::nullopt : tell_of(body, viewer_);
        if (tell && body.mind.mark && tell->mark && tell->weapon &&
            viewer_.defs()[tell->weapon].delivery.is_explosive()) {
            const Landing landing{body.id, *body.mind.mark, reach_of(viewer_.defs()[tell->weapon].effects)};
            std::erase_if(landings_, [&](const Landing& old) {
                return old.thrower == body.id && old.mark.made_at == landing.mark.made_at;
            });
            landings_.push_back(landing);
        }
    }
}

/// Dashes that follow the aim of a gun that hits at once from afar.
void TellFigures::add_sight(Scene& scene, const Body& body, const Tell& tell) const {
    constexpr double long_range = 2500;
    constexpr int dashes = 18;
    const WeaponDef::Delivery& delivery = viewer_.defs()[tell.weapon].delivery;
    if ((delivery.kind != DeliveryKind::ray && delivery.kind != DeliveryKind::beam) || delivery.range < long_range) {
        return;
    }
    const Vec3 eye = eye_of(body, viewer_.defs());
    const Vec3 muzzle = figures_.muzzle_of(body.id);
    const Vec3 line = end_of(eye, axes_of(aim_of(body)).forward * distance(eye, body.mind.foe_at)) - muzzle;
    // Evenly spaced to whoever it is aimed at, and so closer together at that end.
    const auto at = [&](double dash) { return muzzle + line * (1 - std::exp2(-dash / 4)); };
    for (int dash = 0; dash < dashes; ++dash) {
        const double start = dash + glm::fract(scene.time * 4.0);
        stroke_line(scene, at(start), at(start + 0.55), {linear(palette::harm, 1.2), 3.5, true});
    }
}

void TellFigures::add_line(Scene& scene, const Body& body, const Tell& tell, const Vec3& mark) const {
    constexpr double overshoot = 260;
    if (!tell.is_winding_up) {
        return; // The shot itself is the warning now.
    }
    const Vec3 muzzle = figures_.muzzle_of(body.id);
    const Vec3 end = end_of(mark, direction(mark - eye_of(body, viewer_.defs())) * overshoot);
    const bool is_for_player = viewer_.is_in(body.mind.foe);
    const Stroke stroke = warning_stroke(tell.progress, is_for_player ? 4 : 1.5);
    stroke_line(scene, muzzle, mark, stroke);
    stroke_line(scene, mark, end, stroke);
}

/// Arrowheads along the floor to the mark, and there the sweep of the blow.
void TellFigures::add_lane(Scene& scene, const Body& body, const Tell& tell, const Vec3& mark, double blend) const {
    constexpr double spacing = 56;
    constexpr int most_arrows = 16;
    const Box box = figures_.box_of(body.id, blend);
    const Vec3 start = floor_under({Vec2{box.centre()}, box.min.z});
    const Vec3 end = floor_under(mark);
    const Vec3 ahead = direction(flat(end - start));
    const Vec3 side = right_of(ahead) * (box.size().x * 0.6);
    const Stroke stroke = warning_stroke(tell.progress, 6);
    const double span = distance(start, end);
    for (int arrow = 0; arrow < most_arrows && (arrow + 0.5) * spacing < span; ++arrow) {
        const Vec3 tip = floor_under(move_toward(end, start, arrow * spacing) + up * 24.0);
        stroke_line(scene, tip, tip - ahead * 26.0 + side, stroke);
        stroke_line(scene, tip, tip - ahead * 26.0 - side, stroke);
    }
    if (!tell.weapon) {
        return;
    }
    const WeaponDef& weapon = viewer_.defs()[tell.weapon];
    if (const double reach = reach_of(weapon.effects); reach > 0) {
        stroke_zone(scene, {end, reach}, tell.progress, stroke);
    } else {
        const double arc = weapon.delivery.arc;
        const double range = weapon.delivery.range;
        stroke_circle(scene, {end - ahead * (range / 2), range, aim_along(ahead).yaw - arc / 2, arc}, stroke);
    }
}

void TellFigures::add_landing(Scene& scene, const Landing& landing) const {
    const Mind::Mark& mark = landing.mark;
    const double progress = share_of(viewer_.world().tick - mark.made_at, mark.due - mark.made_at);
    stroke_zone(scene, {floor_under(mark.place), landing.radius}, progress, warning_stroke(progress, 5));
}

void TellFigures::add_to(Scene& scene, double blend) const {
    for (const Landing& landing : landings_) {
        add_landing(scene, landing);
    }
    for (const Body& body : viewer_.world().bodies) {
        const std::optional<Tell> tell = viewer_.is_ally(body) ? std::nullopt : tell_of(body, viewer_);
        if (!tell) {
            continue;
        }
        const WeaponDef::Delivery* delivery = tell->weapon ? &viewer_.defs()[tell->weapon].delivery : nullptr;
        if (!tell->mark) {
            if (delivery != nullptr) {
                add_sight(scene, body, *tell);
            }
        } else if (delivery == nullptr || delivery->kind == DeliveryKind::arc || delivery->kind == DeliveryKind::self) {
            add_lane(scene, body, *tell, *tell->mark, blend);
        } else if (!delivery->is_explosive() || delivery->gravity == 0) {
            add_line(scene, body, *tell, *tell->mark);
        }
    }
}

} // namespace kheper
