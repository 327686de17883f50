#include "present/body_effects.hpp"

#include "present/light.hpp"
#include "present/projectile_figures.hpp"

#include <algorithm>
#include <utility>

namespace kheper {

Colour burst_colour_of(BodyId husk, const Viewer& viewer) {
    const Defs& defs = viewer.defs();
    for (const Event& event : viewer.events()) {
        if (event.type == Event::Type::death && event.body == husk) {
            const BodyDef& def = defs[event.as<payload::Death>().def];
            if (def.gun || def.melee) {
                return def.gun ? defs[def.gun].look.colour : defs[def.melee].look.colour;
            }
        }
    }
    return surge_colour;
}

double BodyEffects::kept_small(const Vec3& centre, double radius, double share) const {
    return std::min(radius, share * distance(centre, eye_of(viewer.body(), viewer.defs())));
}

void BodyEffects::add_hoop(const Vec3& centre, double radius, const glm::vec3& colour, double life) const {
    particles.add({.position = centre,
                   .radius = kept_small(centre, radius, 0.3),
                   .colour = colour,
                   .life = life,
                   .form = SparkForm::hoop});
}

/// A glint with four points, which faces the player.
void BodyEffects::add_star(const Vec3& centre, double radius, const glm::vec3& colour, double life) const {
    const Axes axes = axes_of(aim_along(centre - eye_of(viewer.body(), viewer.defs())));
    const double reach = kept_small(centre, radius, 0.2);
    for (const Vec3& arm : {axes.right * reach, axes.above * (reach * 0.65)}) {
        particles.add({.position = centre - arm,
                       .span = arm * 2.0,
                       .radius = reach / 14,
                       .colour = colour,
                       .life = life,
                       .is_rigid = true});
    }
}

/// The player must choose this body now, so all of it is behind the body or flies away from its outline.
void BodyEffects::shatter_ward(const Box& box) const {
    constexpr int shards = 16;
    const double radius = length(box.size()) / 2;
    const Axes axes = axes_of(aim_along(box.centre() - eye_of(viewer.body(), viewer.defs())));
    const Vec3 behind = box.centre() + axes.forward * (box.size().x * 0.6);
    const double size = kept_small(behind, radius * 0.26, 0.045);
    Random& random = particles.random();
    add_hoop(behind, radius * 2.6, linear(palette::harm, 4), 0.16);
    particles.add({.position = behind,
                   .radius = kept_small(behind, radius * 1.5, 0.25),
                   .colour = linear(palette::linen, 3),
                   .life = 0.1,
                   .light_reach = 160});
    // Each shard is a triangle, like the facet that it was.
    for (int shard = 0; shard < shards; ++shard) {
        const Vec3 round = heading_of(360.0 * (shard + random.unit()) / shards);
        const Vec3 out = axes.right * round.x + axes.above * round.y;
        const Vec3 one = direction(cross(axes.forward, random.in_cube())) * size;
        const Vec3 other = one / 2.0 + cross(axes.forward, one) * 0.87;
        Particles::Particle edge{.velocity = out * (radius * random.between(4, 8)),
                                 .radius = size / 9,
                                 .colour = linear(shard % 4 == 0 ? palette::linen : palette::harm, 7),
                                 .life = random.between(0.3, 0.5),
                                 .gravity = 300,
                                 .is_rigid = true};
        for (const auto& [from, to] : {std::pair{Vec3{}, one}, {one, other}, {other, Vec3{}}}) {
            edge.position = behind + out * radius + from;
            edge.span = to - from;
            particles.add(edge);
        }
    }
}

void BodyEffects::burst_husk(const Event& event) const {
    const glm::vec3 colour = linear(burst_colour_of(event.body, viewer), 5);
    const Vec3 chest = event.position + up * 28.0;
    add_hoop(chest, 150, colour, 0.3);
    particles.add({.position = event.position,
                   .span = up * 300.0,
                   .radius = kept_small(chest, 14, 0.05),
                   .colour = colour,
                   .life = 0.4});
    particles.burst({.position = chest, .radius = 2.2, .colour = colour, .life = 0.6, .gravity = 300}, 50, 800);
}

void BodyEffects::answer(const Event& event) const {
    if (event.type == Event::Type::burst) {
        burst_husk(event);
        return;
    }
    const Box box = figures.box_of(event.body, 1);
    if (box.empty()) {
        return;
    }
    const Vec3 eye = eye_of(viewer.body(), viewer.defs());
    // A sign grows with distance, so that a far one is still seen.
    const double seen = 10 + distance(box.centre(), eye) / 20;
    const Vec3 crown = move_toward(Vec3{Vec2{box.centre()}, box.max.z - 4}, eye, box.size().x / 2);
    const Particles::Particle spark{
        .position = box.centre(), .radius = 1.2, .colour = linear(palette::linen, 5), .life = 0.45, .gravity = 500};
    switch (event.type) {
    case Event::Type::commit: {
        const Vec3 muzzle = move_toward(figures.muzzle_of(event.body), eye, 12);
        add_star(muzzle, seen * 1.3, colour_of(event.body, viewer, 8) + linear(palette::linen, 3), 0.25);
        add_hoop(muzzle, seen * 0.8, colour_of(event.body, viewer, 5), 0.22);
        break;
    }
    case Event::Type::hurt:
        if (event.as<payload::Hurt>().is_weak_point && !viewer.is_in(event.body)) {
            add_star(crown, seen * 0.8, linear(palette::gold, 7), 0.2);
        }
        break;
    case Event::Type::stagger:
        add_hoop(crown, kept_small(crown, 20, 0.08), linear(palette::linen, 3), 0.15);
        break;
    case Event::Type::ward_break:
        shatter_ward(box);
        break;
    case Event::Type::parry: {
        const Body& body = *viewer.world().find(event.body);
        const Vec3 place = eye_of(body, viewer.defs()) + axes_of(aim_of(body)).forward * 110.0;
        add_star(place, 20, linear(palette::linen, 6), 0.14);
        add_hoop(place, 22, linear(palette::gold, 6), 0.14);
        particles.burst({.position = place, .radius = 0.4, .colour = linear(palette::gold, 7), .life = 0.25}, 18, 420);
        break;
    }
    case Event::Type::charm:
        add_hoop(box.centre(), length(box.size()), colour_of(event.body, viewer, 5), 0.4);
        break;
    case Event::Type::husk_hit:
        add_hoop(box.centre(), 80, linear(palette::linen, 4), 0.22);
        add_star(box.centre(), 70, linear(surge_colour, 6), 0.18);
        particles.burst(spark, 30, 420);
        break;
    default:
        break;
    }
}

void BodyEffects::trail_husks() const {
    for (const Body& body : viewer.world().bodies) {
        if (body.husk.flight == 0 || length(body.motion.velocity) <= viewer.defs().rules.husk.harmless_speed) {
            continue;
        }
        const Box box = box_of(body, viewer.defs());
        for (const double height : {-0.35, 0.0, 0.35}) {
            particles.add({.position = box.centre() + up * (box.size().z * height),
                           .span = -body.motion.velocity * tick_seconds,
                           .radius = height == 0 ? 4 : 1.8,
                           .colour = power_colour_of(body.husk.thrower, viewer, 2.4),
                           .life = 0.4});
        }
    }
}

} // namespace kheper
