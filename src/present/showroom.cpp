#include "present/showroom.hpp"

#include "present/look/scenery.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kheper {
namespace {

std::vector<MaterialImages> plain_stone() {
    return {{Image({1, 1}, Pixel{104, 88, 88, 255}), Image({1, 1}, Pixel{128, 128, 0, 255})}};
}

void lay_floor(LevelShape& shape, const Box& model) {
    constexpr float reach = 30000;
    const auto height = static_cast<float>(std::min(model.min.z, 0.0));
    Polygons<LevelPoint> polygons;
    const auto corner = [&](float x, float y) {
        return LevelPoint{.position = {x * reach, y * reach, height}, .normal = {0, 0, 1}};
    };
    polygons.add(std::array{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
    shape.mesh.fill(polygons);
    shape.solid.push_back({{{}, 2 * reach}, 0, 6});
}

} // namespace

Showroom::Showroom(const ModelDef& def, const Defs& defs, const ModelLibrary& library, SkyDef sky)
    : defs_(defs), rig_(library.get(def)), weapons_(defs, library), sky_(std::move(sky)), materials_(plain_stone()) {
    if (rig_.is_empty()) {
        throw BadInput({def.name, 0, "has no parts to draw"});
    }
    const std::vector<BodyDef>& bodies = defs.table<BodyDef>().defs;
    const auto wears_it = [&](const BodyDef& body) { return defs[body.model].name == def.name; };
    const auto namesake = std::ranges::find(bodies, def.name, &BodyDef::name);
    const auto found =
        namesake != bodies.end() && wears_it(*namesake) ? namesake : std::ranges::find_if(bodies, wears_it);
    wearer_ = found != bodies.end() ? &*found : nullptr;
    sky_.pyramids = 0;
    sky_.haze = 1e6;
    lay_floor(floor_, model().bounds);
}

void Showroom::add_figure(Scene& scene, int clip, double share, const Sheen& sheen) const {
    std::vector<glm::mat4> moves(rig_.skeleton().joints.size());
    pose_joints(model(), {.layers = {{{clip, share, 1, 1}}}}, moves);
    rig_.add_to(scene, scene.solids, glm::mat4{1}, moves, sheen);
    if (wearer_ == nullptr) {
        return;
    }
    const auto hold = [&](Bone::Role socket, auto weapon) {
        if (weapon && defs_[weapon].look.model && rig_.skeleton().find(socket) >= 0) {
            weapons_[defs_[weapon].look.model].add_to(scene, scene.solids, rig_.socket(socket, moves), sheen);
        }
    };
    const auto is_for = [&](Cue cue) { return clip >= 0 && model().answer_to(cue).clip == clip; };
    hold(Bone::Role::gun, wearer_->gun);
    if (!wearer_->gun || is_for(Cue::windup_melee) || is_for(Cue::commit_melee) || is_for(Cue::attack_melee)) {
        hold(Bone::Role::melee, wearer_->melee);
    }
}

Camera Showroom::camera_for(const Sitting& sitting) const {
    constexpr int moments = 8;
    constexpr double field_of_view = 24;
    const Axes axes = axes_of({sitting.view.yaw + 180, -sitting.view.pitch});
    const glm::dmat3 to_view = glm::transpose(glm::dmat3{axes.forward, cross(axes.above, axes.forward), axes.above});
    Box seen;
    // Outlines are compared from clip to clip, so all have one frame.
    const bool holds_all = sitting.is_silhouette && !model().clips.empty();
    const int views = holds_all ? static_cast<int>(model().clips.size()) : moments + 1;
    for (int view = 0; view < views; ++view) {
        Scene scene;
        add_figure(scene, holds_all ? view : sitting.clip, holds_all ? 0.8 : static_cast<double>(view) / moments, {});
        for (const ModelPoint& point : model().mesh.polygons.points) {
            seen.add(to_view * Vec3{scene.limbs[point.limbs.x] * glm::vec4{point.position, 1}});
        }
        for (const Draw& held : std::span(scene.solids).subspan(1)) {
            seen.add(Box{to_view * Vec3{held.bounds.centre}, to_view * Vec3{held.bounds.centre}}.grown(
                held.bounds.radius * 0.55));
        }
    }
    const Vec3 half = seen.size() / 2.0;
    const double range =
        std::max(half.z, half.y / sitting.aspect) * 1.08 / std::tan(glm::radians(field_of_view / 2)) + half.x / 2;
    // Closer in, it goes to the head.
    Vec3 aim = seen.centre();
    const std::vector<Joint>& joints = rig_.skeleton().joints;
    const auto neck = std::ranges::find(joints.rbegin(), joints.rend(), Bone::Role::neck, &Joint::role);
    if (neck != joints.rend() && sitting.zoom > 1) {
        Scene scene;
        add_figure(scene, sitting.clip, sitting.share, {});
        const Vec3 head{scene.limbs[joints.rend() - neck - 1] * glm::vec4{neck->pivot, 1}};
        aim = glm::mix(to_view * head, aim, 1 / (sitting.zoom * sitting.zoom));
    }
    return {.eye = glm::transpose(to_view) * aim - axes.forward * std::max(range / sitting.zoom, half.x + 5),
            .forward = axes.forward,
            .above = axes.above,
            .field_of_view = field_of_view};
}

Scene Showroom::compose(const Sitting& sitting) const {
    const Sky white{.sun = {}, .zenith = glm::vec3{1.6}, .weather = {0, 0, 1e9, 0}};
    Scene scene{.camera = camera_for(sitting),
                .sky = sitting.is_silhouette ? white : sky_of(sky_, {.yaw = sitting.view.yaw + 50, .pitch = 32}),
                .ground_height = -1e5,
                .level = sitting.is_silhouette ? &nothing_ : &floor_,
                .materials = &materials_,
                .lightmap = &lightmap_,
                .movers = {{0, 0, 0, 1}}};
    add_figure(scene, sitting.clip, sitting.share,
               sitting.is_silhouette ? Sheen{.glow = 0, .coat = {0, 0, 0, 1}} : Sheen{});
    for (Draw& draw : scene.solids) {
        draw.light = {scene.sky.shade * 0.4F + 0.14F, 1};
    }
    return scene;
}

} // namespace kheper
