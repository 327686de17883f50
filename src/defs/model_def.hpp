// A model is rigid, bevelled parts on a small skeleton. X is ahead, Y to its left and Z up.
#pragma once

#include "core/enum_names.hpp"
#include "defs/fields.hpp"

#include <cstdint>

namespace kheper {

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
    bool paired = false;
};

struct Bone {
    NESTED_NAMED_ENUM(Role, fixed, spine, neck, thigh, shin, arms, gun, muzzle, support, rearing, jaw, wing, femur,
                      tibia)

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

    std::string name;
    std::vector<std::string> bone_names;
    std::vector<Bone> bones;
};

void declare(Fields& fields, ModelDef& model);

} // namespace kheper
