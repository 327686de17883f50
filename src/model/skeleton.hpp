// A model's joints. Its space has X ahead, Y left and Z up, and its mesh lies there at rest. A joint's *move* is the
// matrix from there to where a pose puts it.
#pragma once

#include "defs/model_def.hpp"

#include <glm/gtc/quaternion.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace kheper {

/// A joint's place in its parent, as glTF gives it.
struct Transform {
    glm::vec3 shift{};
    glm::quat turn{1, 0, 0, 0};
    glm::vec3 scale{1};

    [[nodiscard]] glm::mat4 matrix() const;
};

Transform between(const Transform& from, const Transform& to, float share);

struct Joint {
    std::string name;
    int parent = -1; ///< It comes earlier.
    Bone::Role role = Bone::Role::fixed;
    Vec3 pivot{};
    Vec3 tip{};           ///< The far end of a lower leg.
    bool is_twin = false; ///< The second of a pair, which moves half a stride later.
    bool offbeat = false;
    bool is_sketched = false; ///< It is not a glTF file's.

    /// Clips move it, by this one of their tracks. Its move is then its parent's × `before` × a transform × `after`.
    int track = -1;
    Transform rest;
    glm::mat4 before{1};
    glm::mat4 after{1};

    bool is_above_waist = false; ///< Derived, as are the two below.
    int leg = -1;                ///< The one that it is in or hangs from.
    bool is_below_knee = false;
};

/// Two joints that bend to put a foot in its place.
struct Leg {
    int upper = 0;
    int lower = 0;
    Vec3 rest{};   ///< Of its foot.
    int group = 0; ///< Those of a group step together.
};

inline constexpr std::size_t most_legs = 8;
inline constexpr std::size_t most_joints = 256;

struct Skeleton {
    std::vector<Joint> joints{1}; ///< The first is the model itself.
    int track_count = 0;
    std::vector<Leg> legs;    ///< Front to back, left before right.
    bool plants_feet = false; ///< Its legs walk by themselves, and not by a clip.

    /// The first with that role, or -1.
    [[nodiscard]] int find(Bone::Role role) const;
    /// Fills in what is derived, once all the joints are there.
    void settle();
};

/// What a bone of that name in a glTF file is for: `Head`, `spine.002`, `mixamorig:Neck` or `thigh.L`, say.
Bone::Role role_named(std::string_view name);
/// Whether it ends as Blender names a left bone.
bool names_left(std::string_view name);

/// Where the joint between two limbs of these lengths goes, bent toward `pole`. Straight if they cannot reach.
Vec3 knee_between(const Vec3& hip, const Vec3& foot, double upper, double lower, const Vec3& pole);

} // namespace kheper
