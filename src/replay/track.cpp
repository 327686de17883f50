#include "replay/track.hpp"

namespace kheper {
namespace {

int tenths(double value) {
    return static_cast<int>(std::lround(value * 10));
}

/// During a hack the spirit is on its way to the target, and a ghost shows that.
Vec3 place_of_spirit(const World& world, const Defs& defs) {
    const Vec3& feet = world.player_body().motion.position;
    const Body* target = world.find(world.players.front().hack.flight.target);
    const double left = share_of(world.players.front().hack.flight.left, defs.rules.hack.flight);
    return target == nullptr ? feet : target->motion.position + (feet - target->motion.position) * left;
}

} // namespace

GhostPose Track::pose_at(double clock) const {
    const auto later = std::ranges::upper_bound(poses, clock, {}, &PoseSample::clock);
    const PoseSample& from = later == poses.begin() ? *later : later[-1];
    const PoseSample& to = later == poses.end() || later->leapt ? from : *later;
    const double span = std::max(to.clock - from.clock, 1);
    const double share = std::clamp((clock - from.clock) / span, 0.0, 1.0);
    const Vec3 stride = Vec3{to.feet - from.feet} / 10.0;
    return {.feet = Vec3{from.feet} / 10.0 + stride * share,
            .velocity = stride * (ticks_per_second / span),
            .aim = {from.yaw / 10.0 + wrap_degrees((to.yaw - from.yaw) / 10.0) * share,
                    (from.pitch + (to.pitch - from.pitch) * share) / 10},
            .body = bodies[from.body],
            .posture = from.posture};
}

void Track::add(const Attempt& attempt, const Defs& defs, bool leapt) {
    using Posture = PoseSample::Posture;
    const Body& player = attempt.world.player_body();
    const std::string& name = defs[player.def].name;
    const auto body = static_cast<int>(std::ranges::find(bodies, name) - bodies.begin());
    if (body == std::ssize(bodies)) {
        bodies.push_back(name);
    }
    const Vec3 feet = place_of_spirit(attempt.world, defs);
    const Posture upright = player.motion.grounded ? Posture::ground : Posture::air;
    const bool is_low =
        player.motion.low || (player.motion.move == Move::dash && defs[player.def].moves.platformer.enabled);
    poses.push_back({.clock = attempt.clock,
                     .feet = {tenths(feet.x), tenths(feet.y), tenths(feet.z)},
                     .yaw = tenths(player.head.yaw),
                     .pitch = tenths(player.head.pitch),
                     .body = body,
                     .posture = is_low ? Posture::low : upright,
                     .leapt = leapt});
}

void Track::cut_after(Ticks clock) {
    poses.erase(std::ranges::upper_bound(poses, clock, {}, &PoseSample::clock), poses.end());
    bodies.resize(1 + std::ranges::max(poses, {}, &PoseSample::body).body);
}

} // namespace kheper
