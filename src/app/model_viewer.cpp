#include "app/model_viewer.hpp"

#include "core/suggestions.hpp"
#include "core/text.hpp"
#include "ui/style.hpp"
#include "workbench/gizmos/pen.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kheper {
namespace {

template <class Def>
const Def& def_named(const Defs& defs, const std::string& name) {
    const DefId<Def> id = defs.table<Def>().find(name);
    if (!id) {
        throw BadInput({"kheper", 0, no_such_definition(Def::folder, name, defs.table<Def>().names)});
    }
    return defs[id];
}

/// A file in a mod's models/ is shown as its definition has it, since the mod is among those loaded.
ModelDef model_for(const std::string& given, const Defs& defs) {
    const Path file = given;
    if (!file.has_extension() && !file.has_parent_path()) {
        return def_named<ModelDef>(defs, given);
    }
    const DefId<ModelDef> known = defs.table<ModelDef>().find(file.stem().string());
    if (known &&
        (file.extension() == ".toml" || (!defs[known].file.empty() && followed(defs[known].file) == followed(file)))) {
        return defs[known];
    }
    return {.name = file.stem().string(), .file = file};
}

std::vector<std::string> clip_names(const Model& model) {
    std::vector<std::string> names(model.clips.size());
    std::ranges::transform(model.clips, names.begin(), &ModelClip::name);
    return names;
}

} // namespace

ModelViewer::ModelViewer(const std::string& given, const Defs& defs, const std::string& sky, RenderContext& context)
    : context_(context), def_(model_for(given, defs)), room_(def_, defs, context.models, def_named<SkyDef>(defs, sky)) {
}

int ModelViewer::clip_named(const std::string& name) const {
    const std::vector<std::string> names = clip_names(model());
    if (const auto found = std::ranges::find(names, name); found != names.end()) {
        return static_cast<int>(found - names.begin());
    }
    const std::vector<std::string>& cues = enum_strings<Cue>();
    const auto cue = std::ranges::find(cues, name.empty() ? "idle" : name);
    int clip = -1;
    // `windup` goes on to `windup_gun` and the rest.
    for (auto each = cue; each != cues.end() && each->starts_with(*cue) && clip < 0; ++each) {
        clip = model().answers[each - cues.begin()].clip;
    }
    if (clip < 0 && !name.empty()) {
        throw BadInput({def_.name, 0, names.empty() ? "has no clips" : unknown_name("clip", name, names)});
    }
    return clip;
}

std::string ModelViewer::summary() const {
    std::vector<int> triangles;
    for (const ModelMesh::Detail& detail : model().mesh.details) {
        triangles.push_back(detail.index_count / 3);
    }
    const Vec3 size = model().bounds.size();
    return fmt::format("{}: {:.0f} long, {:.0f} wide and {:.0f} high; triangles {}; {} bones; {} pieces; clips: {}",
                       def_.name, size.x, size.y, size.z, fmt::join(triangles, ", "),
                       model().skeleton.joints.size() - 1, model().pieces.size(),
                       model().clips.empty() ? "none" : fmt::to_string(fmt::join(clip_names(model()), " ")));
}

const Target& ModelViewer::draw(Showroom::Sitting sitting, glm::ivec2 size, const std::string& caption,
                                bool shows_boxes) {
    sitting.aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
    Scene scene = room_.compose(sitting);
    Canvas& canvas = context_.canvas;
    canvas.begin(size);
    if (const BodyDef* body = room_.wearer(); body != nullptr && shows_boxes) {
        Pen pen(scene, canvas);
        pen.box(standing_box({}, body->moves.size.width / body->scale, body->moves.size.height / body->scale),
                palette::spirit, 0.3);
        for (const BodyDef::HitVolume& volume : body->hit_volumes) {
            pen.box(Box{volume.at, volume.at}.grown(volume.size / 2.0), palette::gold, 0.3);
        }
    }
    const double letters = 15 * canvas.size().y / size.y; // Pixels, however small the picture is.
    canvas.text(Vec2{0.5, 1.3} * letters, caption,
                {letters, ink_of(sitting.is_silhouette ? palette::obsidian : palette::linen)});
    return context_.renderer.draw(scene, canvas, size);
}

} // namespace kheper
