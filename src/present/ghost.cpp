#include "present/ghost.hpp"

#include "present/light.hpp"
#include "sim/combat/kit.hpp"

namespace kheper {
namespace {

/// It never stands between the player and the way ahead.
double clearness_at(const Vec3& place, const Scene& scene) {
    return glm::smoothstep(48.0, 200.0, distance(place, Vec3{scene.camera.eye}));
}

Body stand_in_for(const GhostPose& runner, const Defs& defs) {
    // A body that has since left the game is shown as the spirit's own.
    const DefId<BodyDef> def = defs.table<BodyDef>().find(runner.body);
    Body body{.def = def ? def : defs.rules.spirit, .team = Team::heroes, .facing = runner.aim.yaw, .head = runner.aim};
    body.kit = fresh_kit(defs[body.def], defs);
    body.motion.position = runner.feet;
    body.motion.velocity = runner.velocity;
    body.motion.grounded = runner.posture != PoseSample::Posture::air;
    body.motion.low = runner.posture == PoseSample::Posture::low;
    return body;
}

} // namespace

void Ghost::show(std::shared_ptr<const Run> run) {
    run_ = std::move(run);
    forget();
    follow();
}

void Ghost::follow() {
    if (!run_) {
        return;
    }
    const Body body = stand_in_for(run_->recording.track.pose_at(viewer_.clock()), viewer_.defs());
    constexpr double farther_than_a_tick = 128;
    if (!figure_ || figure_->def() != body.def ||
        distance(figure_->feet(1), body.motion.position) > farther_than_a_tick) {
        change_ = figure_ ? 1 : 0;
        figure_.emplace(body, viewer_, rigs_);
    }
    figure_->follow(body);
    ease(change_, 0.0, 0.1);
}

void Ghost::add_to(Scene& scene, double lag) const {
    if (!figure_) {
        return;
    }
    const double clock = viewer_.clock() - lag * ticks_per_second;
    const double blend = 1 - lag * ticks_per_second;
    // Once its run is over, it thins away.
    const double presence = 1 - std::clamp((clock - run_->ticks) / ticks_per_second, 0.0, 1.0);
    const double opacity = presence * clearness_at(figure_->feet(blend) + up * 32.0, scene);
    if (opacity > 0) {
        figure_->add_to(scene, scene.ghosts, blend,
                        {.rim = linear(palette::spirit, 1 + 4 * change_), .opacity = static_cast<float>(opacity)});
    }
    add_wake(scene, clock, presence);
}

/// A thread along the last second of its path, which shows a runner who is too far ahead to be made out.
void Ghost::add_wake(Scene& scene, double clock, double presence) const {
    constexpr int pieces = 24;
    constexpr double ticks_a_piece = 5;
    constexpr double longer_than_travel = 300;
    const Track& track = run_->recording.track;
    Vec3 from = track.pose_at(clock).feet + up * 12.0;
    for (int piece = 1; piece <= pieces; ++piece) {
        const Vec3 to = track.pose_at(clock - piece * ticks_a_piece).feet + up * 12.0;
        const double strength = presence * clearness_at(to, scene) * (1 - piece / (pieces + 1.0));
        if (const double span = distance(from, to); span > 1 && span < longer_than_travel) {
            const double radius = 1.2 + distance(to, Vec3{scene.camera.eye}) / 400;
            scene.sparks.push_back({from, to, static_cast<float>(radius), linear(palette::spirit, 0.9 * strength)});
        }
        from = to;
    }
}

} // namespace kheper
