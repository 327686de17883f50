#include "present/frieze/painted_wall.hpp"

#include "present/frieze/side_camera.hpp"

#include <map>

namespace kheper {
namespace {

constexpr double halving_depth = 512; // Scenery this far behind the plane is half the size, and moves half as fast.
constexpr double ink_width = 3;

} // namespace

std::vector<Vec2> section_of(const Hull& hull, double y) {
    if (y < hull.bounds.min.y || y >= hull.bounds.max.y) {
        return {};
    }
    const Vec2 least = on_wall(hull.bounds.min);
    const Vec2 most = on_wall(hull.bounds.max);
    std::vector<Vec2> corners{least, {most.x, least.y}, most, {least.x, most.y}};
    for (const Slant& slant : hull.slants) {
        const auto beyond = [&](const Vec2& corner) { return slant.plane.distance({corner.x, y, corner.y}) - 1e-3; };
        std::vector<Vec2> kept;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const Vec2& from = corners[index];
            const Vec2& to = corners[(index + 1) % corners.size()];
            if (beyond(from) <= 0) {
                kept.push_back(from);
            }
            if ((beyond(from) <= 0) != (beyond(to) <= 0)) {
                kept.push_back(glm::mix(from, to, beyond(from) / (beyond(from) - beyond(to))));
            }
        }
        corners = std::move(kept);
    }
    return corners;
}

PaintedWall::PaintedWall(const Level& level, const Defs& defs, const MaterialPainter& painter)
    : level_(level), defs_(defs), layers_(materials_in(level)), materials_(painter.upload(layers_, defs)) {
    paint_scenery();
    for (int machine = 0; machine < std::ssize(level.machines); ++machine) {
        paint_solids(level.machines[machine].solids, machine);
    }
    paint_solids(level.solids, -1);
}

PaintedWall::Patch& PaintedWall::add_patch(std::span<const Vec2> corners, double scale, int machine) {
    constexpr double overhang = 16; // Of outlines and teeth.
    Patch& patch = patches_.emplace_back(Patch{.scale = scale, .machine = machine});
    for (const Vec2& corner : corners) {
        patch.least = glm::min(patch.least, corner - overhang);
        patch.most = glm::max(patch.most, corner + overhang);
    }
    return patch;
}

void PaintedWall::fill(Patch& patch, std::span<const Vec2> corners, DefId<MaterialDef> material, double haze) const {
    const MaterialDef& def = defs_[material];
    const auto layer = std::ranges::find(layers_, material);
    const bool is_flat =
        layer == layers_.end() || (def.look.pattern == MaterialDef::Pattern::plain && def.picture.empty());
    Painter painter(patch.strokes, {});
    painter.polygon(corners, is_flat ? Paint{glm::mix(def.look.colour, level_.plaster, haze), 1} : Paint{1});
    if (is_flat) {
        return;
    }
    // A pattern hangs from the top of its shape, so that a band of signs is whole.
    const double top = def.look.pattern == MaterialDef::Pattern::glyphs ? std::ranges::max(corners, {}, &Vec2::y).y : 0;
    for (PaintPoint& point : std::span(patch.strokes.points).last(corners.size())) {
        point.texture = {Vec2{point.position.x, top - point.position.y} / facades_[material].repeat,
                         layer - layers_.begin()};
    }
    if (haze > 0) {
        painter.polygon(corners, {level_.plaster, haze});
    }
}

void PaintedWall::paint_scenery() {
    constexpr double clear_of_plane = 8;
    // By depth, so that all at one depth shares one outline.
    std::map<double, std::vector<const Surface*>, std::greater<>> layers;
    for (const Surface& surface : level_.surfaces) {
        const double depth =
            std::ranges::min(surface.points, {}, [](const SurfacePoint& point) { return point.position.y; })
                .position.y -
            level_.start.feet.y;
        if (!surface.sky && surface.points.front().normal.y < -0.1 && depth > clear_of_plane) {
            layers[depth].push_back(&surface);
        }
    }
    for (const auto& [depth, surfaces] : layers) {
        const double scale = halving_depth / (halving_depth + depth);
        const double haze = 0.72 - 0.5 * scale;
        for (const bool is_outline : {true, false}) {
            for (const Surface* surface : surfaces) {
                std::vector<Vec2> corners(surface->points.size());
                std::ranges::transform(surface->points, corners.begin(),
                                       [](const SurfacePoint& point) { return on_wall(point.position); });
                Patch& patch = add_patch(corners, scale, -1);
                is_outline ? Painter(patch.strokes, {})
                                 .polygon(outline_of(corners, 1.4 / scale),
                                          {glm::mix(pigment::ink, level_.plaster, haze + 0.1), 1})
                           : fill(patch, corners, surface->material, haze);
            }
        }
    }
}

void PaintedWall::paint_solids(const HullTree& solids, int machine) {
    constexpr int front = 2;
    enum class Coat : std::uint8_t { outline, body, edges };
    for (const Coat coat : {Coat::outline, Coat::body, Coat::edges}) {
        for (const Hull& hull : solids.hulls()) {
            const std::vector<Vec2> corners = section_of(hull, level_.start.feet.y);
            if (corners.size() < 3 || (hull.contents & contents::stops_shots) == 0) {
                continue;
            }
            const DefId<MaterialDef> material =
                hull.materials[front] ? hull.materials[front] : defs_.rules.materials.unknown;
            if (coat == Coat::outline) {
                Painter(add_patch(corners, 1, machine).strokes, {})
                    .polygon(outline_of(corners, ink_width / 2), {pigment::ink, 1});
            } else if (coat == Coat::body) {
                fill(add_patch(corners, 1, machine), corners, material, 0);
            } else {
                paint_edges(corners, solids, material, machine);
            }
        }
    }
}

/// Where a shape meets the air it is inked. A floor has a border of coloured blocks, ice a glint, a bumper a drum's
/// rim, and a hazard teeth.
void PaintedWall::paint_edges(std::span<const Vec2> corners, const HullTree& solids, DefId<MaterialDef> material,
                              int machine) {
    constexpr double block = 16;
    constexpr std::array border{palette::gold, palette::lapis, palette::gold, pigment::red};
    const bool is_hazard = material == defs_.rules.materials.hazard;
    const bool is_slippery = defs_[material].friction < 0.5;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec2& start = corners[index];
        const Vec2 edge = corners[(index + 1) % corners.size()] - start;
        const Vec2 out = right_of(direction({edge, 0}));
        const int pieces = static_cast<int>(std::ceil(length(edge) / block));
        for (int piece = 0; piece < pieces; ++piece) {
            const Vec2 from = start + edge * (piece / static_cast<double>(pieces));
            const Vec2 to = from + edge / static_cast<double>(pieces);
            const Vec2 outside = (from + to) / 2.0 + out;
            if ((solids.contents_at({outside.x, level_.start.feet.y, outside.y}) & contents::stops_shots) != 0) {
                continue;
            }
            Painter painter(add_patch(std::array{from, to}, 1, machine).strokes, {});
            const auto band = [&](double depth, const Colour& colour) {
                painter.polygon({from, to, to - out * depth, from - out * depth}, {colour, 1});
            };
            if (is_hazard) {
                const std::array tooth{from - out * 3.0, to - out * 3.0, outside + out * 8.0};
                painter.polygon(outline_of(tooth, 1.5), {pigment::ink, 1});
                painter.polygon(tooth, {palette::harm, 1});
                continue;
            }
            if (is_slippery) {
                band(6, pigment::white);
            } else if (material == defs_.rules.materials.bumper) {
                band(10, pigment::red);
                band(6, piece % 2 == 0 ? pigment::white : palette::lapis);
            } else if (out.y > 0.7) {
                band(10, pigment::ink);
                band(8.5, border[static_cast<std::size_t>(std::abs(std::floor(outside.x / block))) % border.size()]);
            }
            band(ink_width / 2, pigment::ink);
        }
    }
}

void PaintedWall::add_to(Scene& scene, const World& world, double lag) const {
    constexpr double widest = 4; // Times the picture's height.
    Painting& painting = scene.painting;
    const Vec2 half = Vec2{widest, 1} * (painting.height / 2.0);
    scene.materials = &materials_;
    Painter(painting.strokes, {}).box(-half, half, {level_.plaster, 1});
    for (const Patch& patch : patches_) {
        const MachineState* machine = patch.machine >= 0 ? &world.machines[patch.machine] : nullptr;
        const Vec2 shift =
            (machine != nullptr ? on_wall(machine->offset - machine->velocity * lag) : Vec2{}) - Vec2{painting.middle};
        const Vec2 gaps =
            glm::max((patch.least + shift) * patch.scale - half, -half - (patch.most + shift) * patch.scale);
        if (gaps.x > 0 || gaps.y > 0 || (machine != nullptr && machine->removed)) {
            continue;
        }
        const auto first = static_cast<std::uint32_t>(painting.strokes.points.size());
        for (const PaintPoint& point : patch.strokes.points) {
            painting.strokes.points.push_back(
                {(Vec2{point.position} + shift) * patch.scale, point.texture, point.colour});
        }
        for (const std::uint32_t index : patch.strokes.indices) {
            painting.strokes.indices.push_back(first + index);
        }
    }
}

} // namespace kheper
