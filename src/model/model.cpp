#include "model/model.hpp"

#include "core/suggestions.hpp"
#include "core/text.hpp"
#include "model/details.hpp"
#include "model/gltf/gltf.hpp"
#include "model/pieces.hpp"
#include "model/sketch.hpp"

#include <algorithm>

namespace kheper {
namespace {

/// Exporters add the armature's name, as in `Armature|Run` or `Run_Armature`.
int clip_for_cue(const std::vector<ModelClip>& clips, std::string_view cue) {
    const auto found = std::ranges::find_if(clips, [&](const ModelClip& clip) {
        const std::string name = lower_case(std::string_view(clip.name).substr(clip.name.rfind('|') + 1));
        return name == cue || name.starts_with(std::string(cue) + "_armature");
    });
    return found != clips.end() ? static_cast<int>(found - clips.begin()) : -1;
}

int clip_named(const Model& model, const ModelDef& def, const std::string& name) {
    std::vector<std::string> names(model.clips.size());
    std::ranges::transform(model.clips, names.begin(), &ModelClip::name);
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        throw BadInput({def.file.empty() ? def.name : def.file.string(), 0, unknown_name("clip", name, names)});
    }
    return static_cast<int>(found - names.begin());
}

void cast_clips(Model& model, const ModelDef& def) {
    const std::vector<std::string>& cues = enum_strings<Cue>();
    for (std::size_t cue = 0; cue < cues.size(); ++cue) {
        const auto listed = std::ranges::find(def.cues, cues[cue]);
        const ModelDef::Casting casting =
            listed != def.cues.end() ? def.clips[listed - def.cues.begin()] : ModelDef::Casting{};
        const int clip =
            casting.name.empty() ? clip_for_cue(model.clips, cues[cue]) : clip_named(model, def, casting.name);
        if (clip >= 0) {
            model.answers[cue] = {clip, std::max(model.clips[clip].seconds / casting.speed, tick_seconds)};
        } else if (const std::size_t split = cues[cue].find('_'); split != std::string::npos) {
            // `attack` stands in for `attack_gun`.
            model.answers[cue] = model.answers[std::ranges::find(cues, cues[cue].substr(0, split)) - cues.begin()];
        }
    }
    if (const int walk = clip_for_cue(model.clips, "walk"); walk >= 0 && !model.answers_to(Cue::run)) {
        model.answers[static_cast<std::size_t>(Cue::run)] = {walk,
                                                             std::max(model.clips[walk].seconds / 2, tick_seconds)};
    }
    // One clip of no known name, such as Blender's `ArmatureAction`, is its idle.
    if (!model.clips.empty() &&
        std::ranges::none_of(model.answers, [](const Model::Answer& each) { return each.clip >= 0; })) {
        model.answers[static_cast<std::size_t>(Cue::idle)] = {0, std::max(model.clips.front().seconds, tick_seconds)};
    }
}

} // namespace

Transform ModelClip::at(int track, double share) const {
    const double frame = std::clamp(share, 0.0, 1.0) * (frame_count - 1);
    const int first = static_cast<int>(frame);
    const Transform* const frames = &keys[static_cast<std::size_t>(track) * frame_count];
    return between(frames[first], frames[std::min(first + 1, frame_count - 1)], static_cast<float>(frame - first));
}

Model build_model(const ModelDef& def) {
    Model model = def.file.empty() ? Model{} : read_gltf(def);
    add_sketch(model, def);
    model.skeleton.settle();
    cast_clips(model, def);
    for (const ModelPoint& point : model.mesh.polygons.points) {
        model.bounds.add(Vec3{point.position});
    }
    if (!model.bounds.empty()) {
        model.pieces = break_into_pieces(model.mesh.polygons, model.skeleton);
        model.mesh.limb_count = static_cast<int>(std::max(model.skeleton.joints.size(), model.pieces.size()));
        add_details(model.mesh, static_cast<float>(length(model.bounds.size())));
    }
    return model;
}

} // namespace kheper
