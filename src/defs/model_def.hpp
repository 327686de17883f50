// A model is a glTF file, or a sketch of bevelled parts on a small skeleton, or both. X is ahead, Y left and Z up.
#pragma once

#include "core/enum_names.hpp"
#include "defs/companions.hpp"
#include "defs/fields.hpp"

#include <cstdint>
#include <filesystem>

namespace kheper {

/// What a clip is played for.
NAMED_ENUM(Cue, idle, ready, run, strafe, jump, fall, fly, dash, slide, reload, flinch, stagger, taken, left, cast,
           hack, windup, windup_gun, windup_melee, windup_ability, windup_ability2, commit, commit_gun, commit_melee,
           commit_ability, commit_ability2, attack, attack_gun, attack_melee, attack_ability, attack_ability2)

struct Part {
    NESTED_NAMED_ENUM(Shape, block, drum)

    Shape shape = Shape::block;
    Vec3 at{};
    Vec3 size{};
    Vec3 along{};
    Vec3 turn{};
    double taper = 1;
    Colour colour{};
    double glow = 0;
    double gloss = 0.3;
    double metal = 0;
    bool paired = false;
};

struct Bone {
    NESTED_NAMED_ENUM(Role, fixed, spine, neck, thigh, shin, arms, gun, muzzle, support, rearing, jaw, wing, femur,
                      tibia, melee)

    Role role = Role::fixed;
    int parent = -1;
    Vec3 pivot{};
    Vec3 tip{};
    bool paired = false;
    bool offbeat = false;
    std::vector<Part> parts;
};

struct ModelDef {
    static constexpr std::string_view folder = "models";
    static constexpr auto extensions = std::to_array<std::string_view>({".gltf", ".glb"});
    static constexpr Companions companions{extensions};

    /// Which of the file's clips answers a cue.
    struct Casting {
        std::string name;
        double speed = 1;
    };

    std::string name;
    std::filesystem::path file; ///< The glTF of its name, or of one that it extends.
    double scale = 1;
    double turn = 0;
    std::vector<std::string> cues;
    std::vector<Casting> clips;
    std::vector<std::string> bone_names;
    std::vector<Bone> bones;
};

void declare(Fields& fields, ModelDef& model);

} // namespace kheper
