#include "model/pose.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kheper {
namespace {

/// Positive tips the top forward.
glm::dmat4 tipped(double degrees, const Vec2& toward = {1, 0}) {
    return glm::rotate(glm::dmat4{1}, glm::radians(degrees), Vec3{-toward.y, toward.x, 0});
}

/// Carries a limb that lay from `a` to `b` to lie from `to_a` to `to_b`, stretching it if it must.
glm::dmat4 laid_along(const Vec3& a, const Vec3& b, const Vec3& to_a, const Vec3& to_b) {
    const Vec3 was = direction(b - a);
    const glm::dmat3 stretch =
        glm::dmat3{1} + glm::outerProduct(was, was) * (distance(to_a, to_b) / std::max(distance(a, b), 1e-6) - 1);
    const glm::dmat3 turn = glm::mat3_cast(glm::dquat(was, direction(to_b - to_a)));
    return glm::translate(glm::translate(glm::dmat4{1}, to_a) * glm::dmat4{turn * stretch}, -a);
}

glm::dmat4 bend_of(const Joint& joint, const Pose& pose) {
    const bool mirrored = joint.is_twin;
    const double phase = pose.phase + (mirrored != joint.offbeat ? std::numbers::pi : 0);
    switch (joint.role) {
    case Bone::Role::rearing:
        return tipped(12 - 42 * pose.menace);
    case Bone::Role::jaw:
        return tipped(38 * pose.menace + std::min(pose.swing, 0.0) / 8);
    case Bone::Role::wing:
        return tipped(pose.flap, {0, joint.pivot.y < 0 || (joint.pivot.y == 0 && mirrored) ? 1 : -1});
    case Bone::Role::spine:
        return tipped(pose.lean - pose.pitch * 0.3);
    case Bone::Role::neck:
        return glm::rotate(glm::dmat4{1}, glm::radians(pose.twist), up) * tipped(-pose.lean * 0.6 - pose.pitch * 0.7);
    case Bone::Role::arms:
        return tipped(-pose.lean - pose.swing - pose.aloft + pose.pitch * 0.3 +
                      glm::mix(38.0, -pose.pitch, pose.ready));
    case Bone::Role::thigh:
        return tipped(-std::sin(phase) * 42 * pose.stride, pose.going) * tipped(-pose.brace * (mirrored ? 8 : 46));
    case Bone::Role::shin:
        return tipped(std::max(std::cos(phase), 0.0) * 70 * pose.stride + pose.brace * 48);
    case Bone::Role::fixed:
    case Bone::Role::gun:
    case Bone::Role::muzzle:
    case Bone::Role::support:
    case Bone::Role::femur:
    case Bone::Role::tibia:
    case Bone::Role::melee:
        break;
    }
    return glm::dmat4{1};
}

glm::mat4 about(const Vec3& pivot, const glm::dmat4& turn) {
    return glm::translate(glm::translate(glm::dmat4{1}, pivot) * turn, -pivot);
}

Vec3 moved_by(const glm::mat4& move, const Vec3& place) {
    return Vec3{move * glm::vec4{place, 1}};
}

Transform blended(const Model& model, const Joint& joint, std::span<const Pose::Layer> layers) {
    const auto weight_of = [&](const Pose::Layer& layer) {
        const double weight = joint.is_above_waist ? layer.weight : layer.legs_weight;
        return layer.clip >= 0 ? static_cast<float>(weight) : 0;
    };
    std::size_t first = layers.size() - 1;
    for (; first > 0 && (layers[first].adds || weight_of(layers[first]) < 0.99F); --first) {
    }
    Transform result = joint.rest;
    for (const Pose::Layer& layer : layers.subspan(first)) {
        const float weight = weight_of(layer);
        if (weight < 0.01F) {
            continue;
        }
        Transform own = model.clips[layer.clip].at(joint.track, layer.share);
        if (layer.adds) {
            const Transform start = model.clips[layer.clip].at(joint.track, 0);
            own = {result.shift + own.shift - start.shift, result.turn * glm::conjugate(start.turn) * own.turn,
                   result.scale};
        }
        result = weight < 0.99F ? between(result, own, weight) : own;
    }
    return result;
}

/// Shares a body's aim among the joints of its spine and its neck, over its clips.
class Aiming {
public:
    Aiming(const Model& model, const Pose& pose) {
        const auto count = [&](Bone::Role role) {
            return static_cast<double>(std::ranges::count_if(
                model.skeleton.joints, [&](const Joint& joint) { return joint.role == role && !joint.is_sketched; }));
        };
        const double spines = count(Bone::Role::spine);
        const double necks = std::max(count(Bone::Role::neck), 1.0);
        // The gun goes with the chest, and the head makes up the rest.
        const double chest = spines > 0 ? std::clamp(pose.pitch, -50.0, 50.0) * glm::mix(0.3, 1.0, pose.ready) : 0;
        spine_ = tipped((pose.lean - chest) / std::max(spines, 1.0));
        neck_ = glm::rotate(glm::dmat4{1}, glm::radians(pose.twist / necks), up) * tipped((chest - pose.pitch) / necks);
    }

    void turn(const Joint& joint, glm::mat4& move) const {
        if (joint.role == Bone::Role::spine || joint.role == Bone::Role::neck) {
            move = about(moved_by(move, joint.pivot), joint.role == Bone::Role::spine ? spine_ : neck_) * move;
        }
    }

private:
    glm::dmat4 spine_{};
    glm::dmat4 neck_{};
};

void place_feet(const Skeleton& skeleton, const Pose& pose, std::span<glm::mat4> moves) {
    std::array<std::array<glm::mat4, 2>, most_legs> bends{};
    for (std::size_t index = 0; index < skeleton.legs.size(); ++index) {
        const Leg& leg = skeleton.legs[index];
        const Vec3 hip = moved_by(moves[leg.upper], skeleton.joints[leg.upper].pivot);
        const Vec3 knee = moved_by(moves[leg.lower], skeleton.joints[leg.lower].pivot);
        const Vec3 foot = moved_by(moves[leg.lower], leg.rest);
        const Vec3 goal = foot + pose.feet[index];
        const Vec3 bent = knee_between(hip, goal, distance(hip, knee), distance(knee, foot), knee - (hip + foot) / 2.0);
        bends[index] = {laid_along(hip, knee, hip, bent), laid_along(knee, foot, bent, goal)};
    }
    for (std::size_t index = 0; index < skeleton.joints.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        if (joint.leg < 0) {
            continue;
        }
        if (!joint.is_below_knee || skeleton.legs[joint.leg].lower == static_cast<int>(index)) {
            moves[index] = bends[joint.leg][joint.is_below_knee ? 1 : 0] * moves[index];
        } else {
            moves[index][3] += glm::vec4{pose.feet[joint.leg], 0}; // A foot stays level.
        }
    }
}

} // namespace

Pose looping(const Model& model, Cue cue, double seconds) {
    const Model::Answer& answer = model.answer_to(cue);
    return {.layers = {{{answer.clip, answer.clip >= 0 ? glm::fract(seconds / answer.seconds) : 0, 1, 1}}}};
}

void pose_joints(const Model& model, const Pose& pose, std::span<glm::mat4> moves) {
    const Skeleton& skeleton = model.skeleton;
    const Aiming aiming(model, pose);
    moves.front() = glm::mat4{1};
    for (std::size_t index = 1; index < skeleton.joints.size(); ++index) {
        const Joint& joint = skeleton.joints[index];
        glm::mat4& move = moves[index] = moves[joint.parent];
        if (joint.track >= 0) {
            move = move * joint.before * blended(model, joint, pose.layers).matrix() * joint.after;
        }
        if (!joint.is_sketched && skeleton.track_count > 0) {
            aiming.turn(joint, move);
        } else if (joint.role != Bone::Role::fixed) {
            move *= about(joint.pivot, bend_of(joint, pose));
        }
    }
    if (std::ranges::any_of(pose.feet, [](const Vec3& offset) { return length(offset) > 0.01; })) {
        place_feet(skeleton, pose, moves);
    }
}

} // namespace kheper
