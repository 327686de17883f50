#include "present/visual_effects.hpp"

#include "present/body_effects.hpp"
#include "present/combat_effects.hpp"
#include "present/light.hpp"
#include "present/projectile_figures.hpp"

namespace kheper {

void VisualEffects::answer_move(const Event& event) {
    const Particles::Particle dust{.position = event.position + up * 3.0,
                                   .radius = 6,
                                   .colour = linear(palette::sand, 0.3),
                                   .life = 0.6,
                                   .opacity = 0.4,
                                   .swell = 2};
    const Particles::Particle wave{
        .position = dust.position, .radius = 3, .colour = colour_of(event.body, viewer_, 3), .life = 0.35};
    switch (event.type) {
    case Event::Type::land:
        particles_.ring(dust, event.as<payload::Speed>().speed > 450 ? 10 : 0, 260);
        break;
    case Event::Type::double_jump:
    case Event::Type::wall_jump:
        particles_.ring(wave, 16, 130);
        break;
    case Event::Type::dash_jump:
        particles_.ring(wave, 28, 420);
        break;
    case Event::Type::slam:
        particles_.ring(dust, 20, 620);
        break;
    case Event::Type::splash:
        particles_.burst({.position = event.position + up * 28.0,
                          .velocity = up * 150.0,
                          .colour = linear(palette::linen),
                          .life = 0.6,
                          .gravity = 900},
                         30, 160);
        break;
    default:
        break;
    }
}

void VisualEffects::answer_hack(const Event& event, const Vec3& own_muzzle) {
    const glm::vec3 spirit = linear(palette::spirit, 5);
    const glm::vec3 thread = colour_of(event.body, viewer_, 5);
    switch (event.type) {
    case Event::Type::hack_start:
        // Two strands, wound round the line that the camera will fly along.
        if (const Box target = figures_.box_of(event.as<payload::HackStart>().target, 1); !target.empty()) {
            constexpr int pieces = 72;
            const Vec3 muzzle = viewer_.is_in(event.body) ? own_muzzle : figures_.muzzle_of(event.body);
            const Vec3 line = target.centre() - muzzle;
            const Axes axes = axes_of(aim_along(line));
            for (const double twist : {0.0, 180.0}) {
                const auto at = [&](int piece) {
                    const double along = static_cast<double>(piece) / pieces;
                    const Vec3 round = heading_of(twist + along * length(line) * 1.3) * (16 * sin_degrees(180 * along));
                    return muzzle + line * along + axes.right * round.x + axes.above * round.y;
                };
                for (int piece = 0; piece < pieces; ++piece) {
                    particles_.add({.position = at(piece),
                                    .span = at(piece + 1) - at(piece),
                                    .radius = 0.9,
                                    .colour = thread,
                                    .life = 0.4});
                }
            }
        }
        break;
    case Event::Type::crumble:
    case Event::Type::recall:
    case Event::Type::form:
        for (int height = 0; height < 56; height += 4) {
            particles_.burst({.position = event.position + up * double(height),
                              .velocity = up * 40.0,
                              .radius = 1.4,
                              .colour = event.type == Event::Type::crumble ? spirit : linear(palette::harm, 5),
                              .life = 1},
                             4, 45);
        }
        break;
    default:
        break;
    }
}

void VisualEffects::trail_player() {
    constexpr double least_speed = 540;
    const Body& player = viewer_.body();
    const Vec3& velocity = player.motion.velocity;
    Random& random = particles_.random();
    if (random.chance((length(velocity) - least_speed) / 500 + 0.15) && length(velocity) > least_speed) {
        const Axes axes = axes_of(aim_along(velocity));
        const Vec3 round = heading_of(random.between(0, 360)) * random.between(45, 110);
        particles_.add({.position = eye_of(player, viewer_.defs()) + axes.forward * 170.0 + axes.right * round.x +
                                    axes.above * round.y,
                        .span = axes.forward * 60.0,
                        .radius = 0.5,
                        .colour = linear(palette::linen, 0.9),
                        .life = 0.25});
    }
    if (player.motion.move == Move::slide) {
        particles_.burst({.position = player.motion.position + direction(velocity) * 34.0,
                          .velocity = velocity * 0.85 + up * 70.0,
                          .radius = 0.45,
                          .colour = linear(palette::gold, 4),
                          .life = 0.25,
                          .gravity = 600},
                         1, 110);
    }
}

/// A trigger has no faces to draw, so motes show where the ones worth finding are.
void VisualEffects::mark_volumes() {
    constexpr double seen_from = 3000;
    Random& random = particles_.random();
    for (const PendingSpawn& arrival : viewer_.world().arrivals) {
        const Vec3 round = heading_of(random.between(0, 360)) * viewer_.defs()[arrival.body].moves.size.width * 0.6;
        particles_.add({.position = arrival.place.feet + round,
                        .velocity = up * 220.0,
                        .span = up * 26.0,
                        .radius = 1,
                        .colour = linear(arrival.team != viewer_.player().team ? palette::harm : palette::spirit, 4),
                        .life = 0.45});
    }
    for (std::size_t index = 0; index < viewer_.level().triggers.size(); ++index) {
        const Trigger& trigger = viewer_.level().triggers[index];
        const Box bounds = trigger.volume.bounds();
        const bool shown = trigger.kind != Trigger::Kind::signal && trigger.kind != Trigger::Kind::hurt &&
                           !trigger.dormant && !bounds.empty() && viewer_.world().triggers[index].rest == 0;
        if (shown && distance(bounds.centre(), viewer_.body().motion.position) < seen_from &&
            random.chance(trigger.kind == Trigger::Kind::finish ? 0.8 : 0.15)) {
            const Vec3 at = bounds.centre() + random.in_cube() * bounds.size() / 2.0;
            particles_.add({.position = at,
                            .velocity = up * 70.0,
                            .span = up * 10.0,
                            .radius = 1.6,
                            .colour = linear(palette::gold, 4),
                            .life = 1.2});
        }
    }
}

void VisualEffects::follow(const HandPlaces& hands) {
    const CombatEffects combat{viewer_, figures_, particles_, trails_};
    const BodyEffects bodies{viewer_, figures_, particles_};
    particles_.follow();
    trails_.follow();
    screen_.follow(viewer_);
    for (const Event& event : viewer_.events()) {
        answer_move(event);
        combat.answer(event, hands);
        bodies.answer(event);
        answer_hack(event, hands.muzzle);
    }
    combat.trail_projectiles();
    bodies.trail_husks();
    trail_player();
    mark_volumes();
}

void VisualEffects::forget() {
    particles_.forget();
    trails_.forget();
    screen_ = {};
}

void VisualEffects::add_to(Scene& scene, double lag, bool flashes) const {
    particles_.add_to(scene, lag, flashes);
    trails_.add_to(scene);
    screen_.add_to(scene, flashes);
}

} // namespace kheper
