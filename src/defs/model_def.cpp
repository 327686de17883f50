#include "defs/model_def.hpp"

#include "core/suggestions.hpp"

#include <algorithm>

namespace kheper {
namespace {

constexpr Range model_space{-1024, 1024, "units"};

void declare(Fields& f, Part& part) {
    f.choice("shape", part.shape, "The part's shape: `block` is a bevelled box, and `drum` is a twelve-sided column.");
    f.vector("at", part.at, model_space,
             "The position of the part's centre in the model. X is ahead, Y is left and Z is up.");
    f.vector("size", part.size, {0.05, 1024, "units"}, "The part's size along X, Y and Z, before it is turned.");
    f.vector("along", part.along, model_space,
             "Makes the part a limb that runs from `at` along this vector, whose length replaces the part's height.");
    f.vector("turn", part.turn, {-360, 360, "degrees"}, "The part's rotation about X, then Y, then Z.");
    f.number("taper", part.taper, {0, 8, ""},
             "The width of the part's top divided by the width of its base. 1 is straight, and 0 comes to a point.");
    f.colour("colour", part.colour, "The part's colour.");
    f.number("glow", part.glow, {0, 8, ""}, "How brightly the part glows. With 0 there is no glow.");
    f.number("gloss", part.gloss, ranges::share, "How smooth the part is, from matt to a mirror.");
    f.number("metal", part.metal, ranges::share, "1 for metal, which shows only what it reflects, in its own colour.");
    f.flag("paired", part.paired, "Whether a mirror image of the part is added on the model's other side.");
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
    fields.number("scale", model.scale, {0.001, 1000, ""},
                  "The multiplier on the size of the model's glTF file. At 1, a metre is 32 units.");
    fields.number("turn", model.turn, {-360, 360, "degrees"},
                  "Turns a glTF file that does not face ahead, to its left.");
    fields.named("clips", model.cues, model.clips,
                 "The file's clips, each under the name of the cue that it answers. A clip that is named after its cue "
                 "needs no entry.",
                 [&](ModelDef::Casting& clip) {
                     fields.text("name", clip.name, "The clip's name in the file, if that is not the cue's.");
                     fields.number("speed", clip.speed, {0.05, 20, ""}, "The multiplier on the speed of the clip.");
                 });
    for (const std::string& cue : model.cues) {
        if (std::ranges::count(enum_strings<Cue>(), cue) == 0) {
            fields.require(false, "clips", "has an " + unknown_name("cue", cue, enum_strings<Cue>()));
        }
    }
    fields.named(
        "bones", model.bone_names, model.bones,
        "The model's bones, each under a name of your choice. A bone carries parts and moves them as one. If the glTF "
        "file has a bone of that name, this gives it a role or adds parts to it.",
        [&](Bone& bone) {
            fields.choice(
                "role", bone.role,
                "How the bone is animated. A body holds its gun at `gun` and its melee weapon at `melee`, and shots "
                "leave a gun at `muzzle`. In a model of hands, `support` is hidden while a paired bone's mirror image "
                "swings or casts.");
            fields.pick("parent", bone.parent, model.bone_names, Need::optional,
                        "The bone that this bone is attached to and moves with.");
            fields.vector("pivot", bone.pivot, model_space, "The point in the model that the bone turns about.");
            fields.vector("tip", bone.tip, model_space,
                          "Where the foot of a `tibia` bone rests. The tibia and its parent `femur` bend to keep the "
                          "foot planted.");
            fields.flag("offbeat", bone.offbeat, "Whether the bone moves half a stride late, as a hind leg does.");
            fields.require(bone.role != Bone::Role::tibia || bone.parent >= 0, "parent", "is needed for a tibia");
            fields.flag("paired", bone.paired,
                        "Whether a mirror image of the bone is added on the other side, moving half a stride later.");
            fields.list("parts", bone.parts, "The shapes that are drawn for the bone and move with it.",
                        [&](Part& part) { declare(fields, part); });
        });
    fields.require(is_a_tree(model.bones), "bones", "has a bone that is its own ancestor");
}

} // namespace kheper
