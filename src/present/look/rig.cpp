#include "present/look/rig.hpp"

#include "present/look/part_mesh.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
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

glm::dmat4 bend_of(const Bone& bone, const Pose& pose, bool mirrored) {
    const double phase = pose.phase + (mirrored != bone.offbeat ? std::numbers::pi : 0);
    switch (bone.role) {
    case Bone::Role::rearing:
        return tipped(12 - 42 * pose.menace);
    case Bone::Role::jaw:
        return tipped(38 * pose.menace + std::min(pose.swing, 0.0) / 8);
    case Bone::Role::wing:
        return tipped(pose.flap, {0, mirrored ? 1 : -1});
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
        break;
    }
    return glm::dmat4{1};
}

Vec3 pivot_of(const Bone& bone, bool mirrored) {
    return bone.pivot * Vec3{1, mirrored && bone.paired ? -1 : 1, 1};
}

} // namespace

Rig::Rig(const ModelDef& model, bool has_hull) : model_(model), legs_(legs_of(model)) {
    Polygons<ModelPoint> fine;
    Polygons<ModelPoint> coarse;
    for (int bone = 0; bone < std::ssize(model.bones); ++bone) {
        for (const bool mirrored : {false, true}) {
            if (model.bones[bone].parts.empty() || (mirrored && !model.bones[bone].paired)) {
                continue;
            }
            const std::size_t first = coarse.points.size();
            add_bone(fine, model.bones[bone], mirrored, shape_.limb_count, Detail::fine);
            add_bone(coarse, model.bones[bone], mirrored, shape_.limb_count++, Detail::coarse);
            Limb& limb = limbs_.emplace_back(Limb{.bone = bone, .mirrored = mirrored});
            for (const ModelPoint& point : std::span(coarse.points).subspan(first)) {
                limb.bounds.add(Vec3{point.position});
            }
            bounds_.add(limb.bounds);
        }
    }
    for (int index = 0; has_hull && index < std::ssize(limbs_); ++index) {
        for (Polygons<ModelPoint>* polygons : {&fine, &coarse}) {
            add_hull(*polygons, model.bones[limbs_[index].bone], limbs_[index].mirrored, index);
        }
    }
    shape_.fine.fill(fine);
    shape_.coarse.fill(coarse);
}

glm::dmat4 Rig::reach_of(std::size_t leg, bool is_femur, const Pose& pose) const {
    const Bone& tibia = model_.bones[legs_[leg].bone];
    const Vec3 hip = pivot_of(model_.bones[tibia.parent], legs_[leg].mirrored);
    const Vec3 knee = pivot_of(tibia, legs_[leg].mirrored);
    const Vec3& rest = legs_[leg].rest;
    const Vec3 foot = rest + pose.feet[leg];
    const Vec3 bent = knee_between(hip, foot, distance(hip, knee), distance(knee, rest), knee - (hip + rest) / 2.0);
    return is_femur ? laid_along(hip, knee, hip, bent) : laid_along(knee, rest, bent, foot);
}

glm::mat4 Rig::place_of(int bone, bool mirrored, const Pose& pose) const {
    for (std::size_t leg = 0; leg < legs_.size(); ++leg) {
        const bool is_femur = model_.bones[legs_[leg].bone].parent == bone;
        if (legs_[leg].mirrored == mirrored && (is_femur || legs_[leg].bone == bone)) {
            return reach_of(leg, is_femur, pose);
        }
    }
    glm::dmat4 place{1};
    for (; bone >= 0; bone = model_.bones[bone].parent) {
        const Bone& def = model_.bones[bone];
        const Vec3 pivot = pivot_of(def, mirrored);
        place = glm::translate(glm::translate(glm::dmat4{1}, pivot) * bend_of(def, pose, mirrored), -pivot) * place;
    }
    return place;
}

glm::mat4 Rig::place_of(const Limb& limb, const Pose& pose) const {
    return place_of(limb.bone, limb.mirrored, pose);
}

glm::mat4 Rig::socket(Bone::Role role, const Pose& pose) const {
    const auto bone = std::ranges::find(model_.bones, role, &Bone::role);
    if (bone == model_.bones.end()) {
        return glm::mat4{1};
    }
    return glm::translate(place_of(static_cast<int>(bone - model_.bones.begin()), false, pose), glm::vec3{bone->pivot});
}

void Rig::add_to(Scene& scene, std::vector<Draw>& draws, const glm::mat4& place, const Pose& pose,
                 const Sheen& sheen) const {
    constexpr double room_to_pose = 1.3;
    if (!limbs_.empty()) {
        const Sphere bounds{place * glm::vec4{bounds_.centre(), 1},
                            static_cast<float>(length(bounds_.size()) / 2 * room_to_pose) *
                                glm::length(glm::vec3{place[0]})};
        add_limbs_to(scene, draws, bounds, sheen,
                     [&](std::size_t limb) { return place * place_of(limbs_[limb], pose); });
    }
}

Rigs::Rigs(const Defs& defs) {
    for (const ModelDef& model : defs.table<ModelDef>().defs) {
        const auto wears_it = [&](const BodyDef& body) { return body.model && &defs[body.model] == &model; };
        rigs_.emplace_back(model, std::ranges::any_of(defs.table<BodyDef>().defs, wears_it));
    }
}

glm::mat4 standing_at(const Vec3& feet, double yaw) {
    return glm::rotate(glm::translate(glm::dmat4{1}, feet), glm::radians(yaw), up);
}

} // namespace kheper
