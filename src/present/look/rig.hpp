#pragma once

#include "core/box.hpp"
#include "defs/defs.hpp"
#include "present/gait.hpp"
#include "render/scene.hpp"

namespace kheper {

/// How a body holds itself. Bones answer to it by their role.
struct Pose {
    double pitch = 0;                   ///< Of its aim, in degrees.
    double phase = 0;                   ///< Through its stride, in radians.
    double stride = 0;                  ///< From 0 standing to 1 running.
    Vec2 going{1, 0};                   ///< Which way it walks, in its own space.
    double ready = 1;                   ///< From 0 with its gun lowered to 1 with it raised.
    double brace = 0;                   ///< From 0 to 1: crouched behind its gun, or tucked up in the air.
    double swing = 0;                   ///< Degrees that its arms are raised for a blow; negative on the way down.
    double twist = 0;                   ///< Degrees that its head is turned to the left.
    double menace = 0;                  ///< From 0 to 1 through a wind-up: a neck rears, a jaw opens.
    double flap = 0;                    ///< Degrees that its wings are raised.
    std::array<Vec3, most_legs> feet{}; ///< Of legs that plant them, as offsets from rest in the model's space.
    double lean = 0;                    ///< Degrees forward at the waist.
    double aloft = 0;                   ///< Degrees that its arms are thrown up, whatever they hold.
};

/// A model that can be posed: one rigid limb for each bone.
class Rig {
public:
    struct Limb {
        Box bounds; ///< In the model's space.
        int bone = 0;
        bool mirrored = false;
    };

    /// Only one that has a hull can be `outlined`.
    Rig(const ModelDef& model, bool has_hull);

    [[nodiscard]] const std::vector<Limb>& limbs() const { return limbs_; }
    /// From the model's space at rest to that limb's place in `pose`.
    [[nodiscard]] glm::mat4 place_of(const Limb& limb, const Pose& pose) const;
    /// The pivot of the first bone with that role, as a place to hang something.
    [[nodiscard]] glm::mat4 socket(Bone::Role role, const Pose& pose) const;

    /// Adds it to `draws`, one of the scene's lists, posed and standing at `place`.
    void add_to(Scene& scene, std::vector<Draw>& draws, const glm::mat4& place, const Pose& pose,
                const Sheen& sheen) const;
    /// As above, but each limb is where `place_limb(index)` says, and all lie within `bounds`.
    template <class PlaceLimb>
    void add_limbs_to(Scene& scene, std::vector<Draw>& draws, const Sphere& bounds, const Sheen& sheen,
                      const PlaceLimb& place_limb) const {
        draws.push_back({.model = &shape_, .first_limb = scene.limbs.size(), .bounds = bounds, .sheen = sheen});
        for (std::size_t index = 0; index < limbs_.size(); ++index) {
            scene.limbs.push_back(place_limb(index));
        }
    }

private:
    [[nodiscard]] glm::mat4 place_of(int bone, bool mirrored, const Pose& pose) const;

    [[nodiscard]] glm::dmat4 reach_of(std::size_t leg, bool is_femur, const Pose& pose) const;

    const ModelDef& model_;
    std::vector<Leg> legs_;
    std::vector<Limb> limbs_;
    Box bounds_; ///< At rest.
    ModelShape shape_;
};

class Rigs {
public:
    explicit Rigs(const Defs& defs);

    const Rig& operator[](DefId<ModelDef> model) const { return rigs_[model.index]; }

private:
    std::vector<Rig> rigs_;
};

/// With a line of its rim's hue round it, which is `width` thousandths of its distance from the eye.
inline Sheen outlined(Sheen sheen, double width) {
    sheen.opacity = static_cast<float>(1 + width); // surface.glsl reads what is over 1 as the width.
    return sheen;
}

/// With all its paint turned `share` of the way to the colour of dust.
inline Sheen dulled(Sheen sheen, double share) {
    sheen.livery = {0.3, 0.25, 0.22, -share}; // surface.glsl lays a negative livery over every part.
    return sheen;
}

/// From a model's space to the world, for one that stands at `feet`.
glm::mat4 standing_at(const Vec3& feet, double yaw);

} // namespace kheper
