#include "present/look/rig.hpp"

#include "core/terminal.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <utility>

namespace kheper {
namespace {

std::unique_ptr<TextureArray> uploaded(const std::vector<Image>& pictures) {
    std::vector<const Image*> layers(pictures.size());
    std::ranges::transform(pictures, layers.begin(), [](const Image& picture) { return &picture; });
    return layers.empty() ? nullptr : std::make_unique<TextureArray>(layers);
}

} // namespace

Rig::Rig(std::shared_ptr<const Model> model)
    : model_(std::move(model)), pictures_(uploaded(model_->pictures)), shape_(model_->mesh, pictures_.get()) {}

glm::mat4 Rig::socket(Bone::Role role, std::span<const glm::mat4> moves) const {
    const int joint = skeleton().find(role);
    if (joint < 0) {
        return glm::mat4{1};
    }
    return glm::translate(moves.empty() ? glm::mat4{1} : moves[joint], glm::vec3{skeleton().joints[joint].pivot});
}

Draw Rig::draw_at(const glm::mat4& place, const Sheen& sheen) const {
    constexpr double room_to_pose = 1.3;
    const float scale = glm::length(glm::vec3{place[0]});
    return {.bounds = {place * glm::vec4{model_->bounds.centre(), 1},
                       static_cast<float>(length(model_->bounds.size()) / 2 * room_to_pose) * scale},
            .sheen = sheen,
            .scale = std::max(scale, 1e-3F)};
}

std::span<glm::mat4> Rig::add_limbs_to(Scene& scene, std::vector<Draw>& draws, Draw draw) const {
    draw.model = &shape_;
    draw.first_limb = scene.limbs.size();
    draws.push_back(draw);
    scene.limbs.resize(draw.first_limb + shape_.limb_count);
    return std::span(scene.limbs).subspan(draw.first_limb);
}

void Rig::add_to(Scene& scene, std::vector<Draw>& draws, const glm::mat4& place, std::span<const glm::mat4> moves,
                 const Sheen& sheen) const {
    if (!is_empty()) {
        std::ranges::transform(moves, add_limbs_to(scene, draws, draw_at(place, sheen)).begin(),
                               [&](const glm::mat4& move) { return place * move; });
    }
}

void Rig::add_to(Scene& scene, std::vector<Draw>& draws, const glm::mat4& place, const Pose& pose,
                 const Sheen& sheen) const {
    if (!is_empty()) {
        const std::span<glm::mat4> limbs = add_limbs_to(scene, draws, draw_at(place, sheen));
        pose_joints(*model_, pose, limbs);
        for (glm::mat4& limb : limbs.first(skeleton().joints.size())) {
            limb = place * limb;
        }
    }
}

void Rigs::prepare(const std::vector<DefId<ModelDef>>& models) {
    Task({library_.stage_for(models, defs_, 1)}).finish();
    for (const DefId<ModelDef> model : models) {
        rigs_[model.index] = std::make_unique<Rig>(library_.get(defs_[model]));
    }
}

const Rig& Rigs::operator[](DefId<ModelDef> model) const {
    std::unique_ptr<Rig>& rig = rigs_[model.index];
    if (!rig) {
        const Result<std::shared_ptr<const Model>> read = catching([&] { return library_.get(defs_[model]); });
        if (!read) {
            print_note("{}", read.error().text());
        }
        rig = std::make_unique<Rig>(read.value_or(std::make_shared<const Model>()));
    }
    return *rig;
}

glm::mat4 standing_at(const Vec3& feet, double yaw) {
    return glm::rotate(glm::translate(glm::dmat4{1}, feet), glm::radians(yaw), up);
}

} // namespace kheper
