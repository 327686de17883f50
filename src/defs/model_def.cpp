#include "defs/model_def.hpp"

namespace kheper {
namespace {

constexpr Range model_space{-1024, 1024, "units"};

void declare(Fields& f, Part& part) {
    f.choice("shape", part.shape, "A bevelled box, or a twelve-sided column.");
    f.vector("at", part.at, model_space, "Its centre in the model: X ahead, Y left, Z up.");
    f.vector("size", part.size, {0.05, 1024, "units"}, "Its extent before turning.");
    f.vector("along", part.along, model_space, "For a limb: its base is at `at`, and this line replaces its height.");
    f.vector("turn", part.turn, {-360, 360, "degrees"}, "Turns about X, then Y, then Z.");
    f.number("taper", part.taper, {0, 8, ""}, "Width of its top over that of its base.");
    f.colour("colour", part.colour, "Its colour.");
    f.number("glow", part.glow, {0, 8, ""}, "How brightly it shines.");
    f.number("gloss", part.gloss, ranges::share, "How much it mirrors the sun and sky.");
    f.flag("paired", part.paired, "Adds its mirror image on the other side.");
}

bool is_a_tree(const std::vector<Bone>& bones) {
    return std::ranges::all_of(bones, [&](const Bone& bone) {
        int ancestor = bone.parent;
        for (std::size_t depth = 0; ancestor >= 0 && depth < bones.size(); ++depth) {
            ancestor = bones[ancestor].parent;
        }
        return ancestor < 0;
    });
}

} // namespace

void declare(Fields& fields, ModelDef& model) {
    fields.named("bones", model.bone_names, model.bones, "One table for each bone.", [&](Bone& bone) {
        fields.choice("role", bone.role,
                      "How it is animated. The body's gun hangs on `gun`; shots leave a gun's `muzzle`. Of hands, a "
                      "paired bone's twin swings and casts, and the `support` hides meanwhile.");
        fields.pick("parent", bone.parent, model.bone_names, Need::optional, "The bone that carries it.");
        fields.vector("pivot", bone.pivot, model_space, "The point that it turns about.");
        fields.vector("tip", bone.tip, model_space,
                      "A `tibia`'s foot at rest. It and its parent `femur` bend to keep that planted.");
        fields.flag("offbeat", bone.offbeat, "Puts it half a stride later, as for a hind leg.");
        fields.require(bone.role != Bone::Role::tibia || bone.parent >= 0, "parent", "is needed for a tibia");
        fields.flag("paired", bone.paired, "Adds its mirror image, half a stride later.");
        fields.list("parts", bone.parts, "What it carries.", [&](Part& part) { declare(fields, part); });
    });
    fields.require(is_a_tree(model.bones), "bones", "has a bone that is its own ancestor");
}

} // namespace kheper
