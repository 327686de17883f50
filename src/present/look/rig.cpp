#include "present/look/rig.hpp"

#include "present/look/part_mesh.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <numbers>

namespace kheper {
namespace {

/// Positive tips the top forward.
glm::dmat4 tipped(double degrees, const Vec2& toward = {1, 0}) {
    return glm::rotate(glm::dmat4{1}, glm::radians(degrees), Vec3{-toward.y, toward.x, 0});
}

glm::dmat4 bend_of(Bone::Role role, const Pose& pose, bool mirrored) {
    const double phase = pose.phase + (mirrored ? std::numbers::pi : 0);
    switch (role) {
    case Bone::Role::spine:
        return tipped(pose.lean - pose.pitch * 0.3);
    case Bone::Role::neck:
        return tipped(-pose.lean * 0.6 - pose.pitch * 0.7);
    case Bone::Role::arms:
        return tipped(-pose.lean - pose.swing + pose.pitch * 0.3 + glm::mix(38.0, -pose.pitch, pose.ready));
    case Bone::Role::thigh:
        return tipped(-std::sin(phase) * 42 * pose.stride, pose.going) * tipped(-pose.brace * (mirrored ? 8 : 46));
    case Bone::Role::shin:
        return tipped(std::max(std::cos(phase), 0.0) * 70 * pose.stride + pose.brace * 48);
    case Bone::Role::fixed:
    case Bone::Role::gun:
    case Bone::Role::muzzle:
    case Bone::Role::support:
        break;
    }
    return glm::dmat4{1};
}

Vec3 pivot_of(const Bone& bone, bool mirrored) {
    return bone.pivot * Vec3{1, mirrored && bone.paired ? -1 : 1, 1};
}

} // namespace

Rig::Rig(const ModelDef& model) : model_(model) {
    for (int bone = 0; bone < std::ssize(model.bones); ++bone) {
        for (const bool mirrored : {false, true}) {
            if (model.bones[bone].parts.empty() || (mirrored && !model.bones[bone].paired)) {
                continue;
            }
            const std::vector<Vertex> triangles = bone_triangles(model.bones[bone], mirrored);
            Box bounds;
            for (const Vertex& vertex : triangles) {
                bounds.add(Vec3{vertex.position});
            }
            limbs_.push_back({Mesh(triangles), bounds, bone, mirrored});
        }
    }
}

glm::mat4 Rig::place_of(int bone, bool mirrored, const Pose& pose) const {
    glm::dmat4 place{1};
    for (; bone >= 0; bone = model_.bones[bone].parent) {
        const Bone& def = model_.bones[bone];
        const Vec3 pivot = pivot_of(def, mirrored);
        place =
            glm::translate(glm::translate(glm::dmat4{1}, pivot) * bend_of(def.role, pose, mirrored), -pivot) * place;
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

void Rig::add_to(std::vector<Draw>& draws, const Pose& pose, const Draw& style) const {
    for (const Limb& limb : limbs_) {
        Draw& draw = draws.emplace_back(style);
        draw.mesh = &limb.mesh;
        draw.place = style.place * place_of(limb, pose);
    }
}

Rigs::Rigs(const Defs& defs) {
    for (const ModelDef& model : defs.shelf<ModelDef>().defs) {
        rigs_.emplace_back(model);
    }
}

glm::mat4 standing_at(const Vec3& feet, double yaw) {
    return glm::rotate(glm::translate(glm::dmat4{1}, feet), glm::radians(yaw), up);
}

} // namespace kheper
