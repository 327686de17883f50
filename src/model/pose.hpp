#pragma once

#include "model/model.hpp"

#include <span>

namespace kheper {

/// How a body holds itself: its clips, and then its aim and its feet. A joint that no clip can move answers by its
/// role.
struct Pose {
    /// Each is blended over those before it.
    struct Layer {
        int clip = -1;
        double share = 0;       ///< How far through it is, from 0 to 1.
        double weight = 0;      ///< Above the waist,
        double legs_weight = 0; ///< and below.
        bool adds = false;      ///< It only adds what it has changed since its first frame.
    };

    std::array<Layer, 9> layers{};
    double pitch = 0;                   ///< Of its aim, in degrees.
    double twist = 0;                   ///< Degrees that its head is turned to the left.
    double ready = 1;                   ///< From 0 with its gun lowered to 1 with it raised.
    double lean = 0;                    ///< Degrees forward at the waist.
    std::array<Vec3, most_legs> feet{}; ///< Offsets from where they would be, in the model's space.

    double phase = 0;  ///< Through its stride, in radians.
    double stride = 0; ///< From 0 standing to 1 running.
    Vec2 going{1, 0};  ///< Which way it walks, in its own space.
    double brace = 0;  ///< From 0 to 1: crouched behind its gun, or tucked up in the air.
    double swing = 0;  ///< Degrees that its arms are raised for a blow; negative on the way down.
    double menace = 0; ///< From 0 to 1 through a wind-up: a neck rears, a jaw opens.
    double flap = 0;   ///< Degrees that its wings are raised.
    double aloft = 0;  ///< Degrees that its arms are thrown up, whatever they hold.
};

/// With only the clip for that cue, which it repeats, or at rest if it has none.
Pose looping(const Model& model, Cue cue, double seconds);

/// Fills in one of `moves` for each joint.
void pose_joints(const Model& model, const Pose& pose, std::span<glm::mat4> moves);

} // namespace kheper
