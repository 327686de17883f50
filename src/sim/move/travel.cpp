// On the ground only the level part of the velocity is the body's own; the slope decides the rest. So a ramp costs no
// speed and bends no heading, and walls act in two dimensions. In the air they act in three.
#include "sim/move/forces.hpp"
#include "sim/move/move_context.hpp"

namespace kheper {
namespace {

constexpr int most_bumps = 8;

/// The walls that a body is up against, and the nearest thing to its wanted velocity that they leave it.
class Corner {
public:
    explicit Corner(const Vec3& wanted) : wanted_(wanted) {}

    [[nodiscard]] int walls() const { return count_; }

    Vec3 add(const Vec3& normal) {
        normals_[count_++] = normal;
        for (int a = count_ - 1; a >= 0; --a) {
            const Vec3 glide = along_plane(wanted_, normals_[a]);
            if (dot(wanted_, normals_[a]) < 0 && allows(glide)) {
                return glide;
            }
        }
        for (int a = 0; a < count_ - 1; ++a) {
            const Vec3 crease = direction(cross(normals_[a], normal));
            const Vec3 glide = crease * dot(crease, wanted_);
            if (crease != Vec3{} && allows(glide)) {
                return glide;
            }
        }
        return {};
    }

private:
    [[nodiscard]] bool allows(const Vec3& velocity) const {
        return std::all_of(normals_.begin(), normals_.begin() + count_,
                           [&](const Vec3& normal) { return dot(velocity, normal) > -1e-8; });
    }

    Vec3 wanted_;
    std::array<Vec3, most_bumps> normals_; // NOLINT(*-member-init): only the first `count_` are read
    int count_ = 0;
};

void follow_slope(MoveContext& m) {
    Vec3& velocity = m.motion.velocity;
    if (m.motion.grounded) {
        const Vec3& slope = m.motion.footing.normal;
        velocity.z = -dot(flat(velocity), slope) / slope.z;
    }
    velocity = limited(velocity, m.top_speed);
}

/// What the body is free to choose of its velocity.
Vec3 own_velocity(const Motion& motion) {
    return motion.grounded ? flat(motion.velocity) : motion.velocity;
}

/// The wall's normal as it bears on `own_velocity`.
Vec3 felt_normal(const Motion& motion, const Vec3& wall) {
    const Vec3& slope = motion.footing.normal;
    return motion.grounded ? direction(flat(wall) - flat(slope) * (wall.z / slope.z)) : wall;
}

/// Up, across and down onto a floor. It works in the air too, so a jump that falls just short still makes the ledge.
[[gnu::noinline]] bool step_up(MoveContext& m, double& time) {
    Motion& motion = m.motion;
    const Vec3 stride = flat(motion.velocity) * time;
    const double rise = m.moves.size.step * m.probe(up * m.moves.size.step).fraction;
    const Box raised = m.box().moved(up * rise);
    const double across = m.space.sweep(raised, stride).fraction;
    if (length(stride) * across <= contact_slack) {
        return false;
    }
    const double depth = rise + 1;
    const Touch floor = m.space.sweep(raised.moved(stride * across), -up * depth);
    if (!floor || !m.is_floor(floor.normal)) {
        return false;
    }
    const double gain = rise - depth * floor.fraction;
    motion.position += stride * across + up * gain;
    motion.stepped += gain;
    time *= 1 - across;
    if (motion.grounded || motion.velocity.z <= 0) {
        land(m, floor);
    }
    return true;
}

/// Too steep to stand on, but met at more than a run, a slope throws the body up it rather than stopping it dead.
bool is_launch_ramp(const MoveContext& m, const Vec3& normal) {
    constexpr double least_lean = 0.35; // About 70 degrees.
    return normal.z > least_lean && -dot(m.motion.velocity, direction(flat(normal))) > 1.1 * m.moves.run.speed;
}

/// Returns how many walls the body ended up against.
int slide_along(MoveContext& m) {
    constexpr double clear_of_corner = 1; // Once it has gone this far, the walls behind no longer bind it.
    Motion& motion = m.motion;
    Corner corner(own_velocity(motion));
    double time = tick_seconds;
    for (int bump = 0; bump < most_bumps; ++bump) {
        follow_slope(m);
        if (motion.velocity == Vec3{}) {
            break;
        }
        const Vec3 path = motion.velocity * time;
        const Touch touch = m.probe(path);
        motion.position += path * touch.fraction;
        if (!touch) {
            break;
        }
        time *= 1 - touch.fraction;
        bool afresh = length(path) * touch.fraction > clear_of_corner;
        if (m.is_floor(touch.normal)) {
            afresh = afresh || !motion.grounded;
            land(m, touch);
        } else if (step_up(m, time)) {
            afresh = true;
        } else {
            if (motion.grounded && is_launch_ramp(m, touch.normal)) {
                leave_ground(m);
                afresh = true;
            }
            if (std::exchange(afresh, false)) {
                corner = Corner(own_velocity(motion));
            }
            motion.velocity = corner.add(felt_normal(motion, touch.normal));
            block_pushes(motion, felt_normal(motion, touch.normal));
            motion.brushed = touch.body == BodyId::none ? touch.normal : motion.brushed;
        }
        if (afresh) {
            corner = Corner(own_velocity(motion));
        }
    }
    return corner.walls();
}

void fall(MoveContext& m, double gravity) {
    double& rise = m.motion.velocity.z;
    if (!m.motion.grounded) {
        rise = std::max(rise - gravity * tick_seconds / 2, std::min(rise, -m.moves.air.terminal_speed));
    }
}

} // namespace

[[gnu::noinline, gnu::flatten]] void travel(MoveContext& m, double gravity) {
    Motion& motion = m.motion;
    const Vec3 start = motion.position;
    motion.brushed = {};

    // Half of gravity before the move and half after traces the exact parabola.
    fall(m, gravity);
    motion.velocity.y = m.is_side_on ? 0 : motion.velocity.y;
    m.moved.velocity = motion.velocity;
    const bool was_falling = motion.velocity.z < 0;
    const int walls = slide_along(m);
    fall(m, gravity);

    if (motion.grounded) {
        // Reaching down as far as it has come keeps a body on stairs and slopes at any speed.
        if (!find_footing(m, m.moves.size.step + length(flat(motion.position - start)))) {
            leave_ground(m);
        }
    } else if (was_falling && walls > 1) {
        find_footing(m, 1);
    }
    follow_slope(m);
}

} // namespace kheper
