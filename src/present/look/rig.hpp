#pragma once

#include "model/pose.hpp"
#include "present/look/model_library.hpp"
#include "render/scene.hpp"

#include <optional>

namespace kheper {

/// A model on the GPU, ready to be posed.
class Rig {
public:
    explicit Rig(std::shared_ptr<const Model> model);

    [[nodiscard]] const Model& model() const { return *model_; }
    [[nodiscard]] const Skeleton& skeleton() const { return model_->skeleton; }
    [[nodiscard]] bool is_empty() const { return model_->bounds.empty(); }

    /// Where to hang something on the first joint with that role, at rest or after `moves`. The origin if it has none.
    [[nodiscard]] glm::mat4 socket(Bone::Role role, std::span<const glm::mat4> moves = {}) const;

    /// Adds it to `draws`, one of the scene's lists, posed and standing at `place`.
    void add_to(Scene& scene, std::vector<Draw>& draws, const glm::mat4& place, const Pose& pose,
                const Sheen& sheen) const;
    void add_to(Scene& scene, std::vector<Draw>& draws, const glm::mat4& place, std::span<const glm::mat4> moves,
                const Sheen& sheen) const;
    /// As something that is held or lies about, which only idles.
    void add_to(Scene& scene, std::vector<Draw>& draws, const glm::mat4& place, const Sheen& sheen) const {
        add_to(scene, draws, place, looping(*model_, Cue::idle, scene.time), sheen);
    }
    /// Adds `draw` as this model, and returns its matrices for the caller to fill. It must not be empty.
    std::span<glm::mat4> add_limbs_to(Scene& scene, std::vector<Draw>& draws, Draw draw) const;

private:
    [[nodiscard]] Draw draw_at(const glm::mat4& place, const Sheen& sheen) const;

    std::shared_ptr<const Model> model_;
    std::unique_ptr<TextureArray> pictures_;
    ModelShape shape_;
};

/// A rig for each model, made when it is first wanted.
class Rigs {
public:
    /// Both must outlive it.
    Rigs(const Defs& defs, const ModelLibrary& library)
        : defs_(defs), library_(library), rigs_(defs.table<ModelDef>().defs.size()) {}

    /// Makes those now. Throws BadInput.
    void prepare(const std::vector<DefId<ModelDef>>& models);
    /// One that was not prepared and cannot be read is empty, and its fault is printed.
    const Rig& operator[](DefId<ModelDef> model) const;

private:
    const Defs& defs_;
    const ModelLibrary& library_;
    mutable std::vector<std::unique_ptr<Rig>> rigs_;
};

/// With a line of its rim's hue round it, which is `width` thousandths of its distance from the eye.
inline Sheen outlined(Sheen sheen, double width) {
    sheen.outline = static_cast<float>(width);
    return sheen;
}

/// With all its paint turned `share` of the way to the colour of dust.
inline Sheen dulled(Sheen sheen, double share) {
    sheen.coat = {0.3, 0.25, 0.22, share};
    return sheen;
}

/// From a model's space to the world, for one that stands at `feet`.
glm::mat4 standing_at(const Vec3& feet, double yaw);

} // namespace kheper
