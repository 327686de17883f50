#include "present/bake/direct_light.hpp"

#include "present/bake/face_outline.hpp"
#include "present/light.hpp"

#include <algorithm>
#include <array>

namespace kheper {
namespace {

/// In lumels from its centre: four samples, and then the centre itself.
constexpr std::array lumel_spots{Vec2{-0.125, -0.375}, Vec2{0.375, -0.125}, Vec2{0.125, 0.375}, Vec2{-0.375, 0.125},
                                 Vec2{}};
constexpr int lit_block_side = 4; // Its samples fill one bundle of rays.

} // namespace

DirectLight::DirectLight(const BakeSubject& subject, Lumels& lumels)
    : subject_(subject), lumels_(lumels), toward_sun_(axes_of(subject.level.sun).forward) {}

void DirectLight::add_lamp(const Light& lamp) {
    // Quake's lights fall off in a straight line and ours on a curve, so ours reach farther to fill a room.
    lamps_.push_back({lamp.position, static_cast<float>(lamp.reach * 1.4),
                      linear(glm::mix(lamp.colour, Colour{1}, 0.25) * Colour{1, 0.92, 0.8},
                             1.7 * std::clamp(lamp.reach / 200, 0.5, 1.6))});
}

void DirectLight::light(const Face& face) {
    const FaceOutline outline(face);
    std::vector<const Lamp*> lamps;
    for (const Lamp& lamp : lamps_) {
        if (face.bounds.moved(face.offset).grown(lamp.reach).contains({lamp.position, lamp.position})) {
            lamps.push_back(&lamp);
        }
    }
    std::vector<const Hull*> solids;
    for_each_block(face, lit_block_side, [&](const LumelBlock& block) {
        std::array<Vec3, lumel_spots.size() * lit_block_side * lit_block_side> points;
        Box bounds;
        int count = 0;
        lumels_.for_each(face, block, [&](Lumel& /*lumel*/, glm::ivec2 place) {
            for (const Vec2& offset : lumel_spots) {
                points[count] = outline.point_for(Vec2{place} + offset);
                bounds.add(points[count++]);
            }
        });
        solids.clear();
        subject_.level.solids.near(bounds, [&](const Hull& hull) {
            if ((hull.contents & contents::stops_sight) != 0) {
                solids.push_back(&hull);
            }
        });
        light_block(face, block, points, solids, lamps);
    });
}

/// `points` has the spots of each lumel in turn, and `solids` has all that might hold any of them.
void DirectLight::light_block(const Face& face, const LumelBlock& block, std::span<const Vec3> points,
                              std::span<const Hull* const> solids, std::span<const Lamp* const> lamps) {
    const auto is_clear = [&](const Vec3& point) {
        return std::ranges::none_of(solids, [&](const Hull* hull) { return holds(*hull, point); });
    };
    LumelSamples for_sun;
    LumelSamples for_lamps;
    lumels_.for_each(face, block, [&](Lumel& lumel, glm::ivec2 /*place*/) {
        for (const Vec3& point : points.first(4)) {
            if (is_clear(point)) {
                for_sun.add(point, lumel);
                // Lamps are many, and two samples soften their shadows enough.
                if (++lumel.samples % 2 == 1 && !lamps.empty()) {
                    for_lamps.add(point, lumel);
                }
            }
        }
        lumel.is_open = lumel.samples > 0 && is_clear(points[4]);
        points = points.subspan(lumel_spots.size());
    });
    if (for_sun.rays.size() > 0 && dot(face.normal, toward_sun_) > 0) {
        add_sunlight(for_sun);
    }
    if (for_lamps.rays.size() > 0) {
        add_lamplight(for_lamps, face.normal, lamps);
    }
}

void DirectLight::add_sunlight(const LumelSamples& samples) const {
    std::array<FaceTracer::Hit, RayBundle::capacity> hits;
    subject_.tracer.cast(samples.rays, toward_sun_, hits);
    for (int ray = 0; ray < samples.rays.size(); ++ray) {
        Lumel& lumel = *samples.lumels[ray];
        lumel.sun += hits[ray].is_sky() ? 1 / static_cast<float>(lumel.samples) : 0;
    }
}

void DirectLight::add_lamplight(const LumelSamples& samples, const glm::vec3& normal,
                                std::span<const Lamp* const> lamps) const {
    const FloatBox& bounds = samples.rays.bounds();
    std::array<glm::vec3, RayBundle::capacity> sums{};
    for (const Lamp* lamp : lamps) {
        if (glm::distance(glm::clamp(lamp->position, bounds.min, bounds.max), lamp->position) >= lamp->reach ||
            glm::dot(lamp->position - samples.rays.start(0), normal) <= 0) {
            continue;
        }
        const auto is_lit = subject_.tracer.arrivals(samples.rays, lamp->position, 2);
        for (int ray = 0; ray < samples.rays.size(); ++ray) {
            if (is_lit[ray]) {
                const glm::vec3 line = lamp->position - samples.rays.start(ray);
                const float gap = glm::length(line) + 1e-3F;
                const float near = std::max(1 - gap / lamp->reach, 0.0F);
                sums[ray] += lamp->light * (near * near * near * (0.15F + 0.85F * glm::dot(line, normal) / gap));
            }
        }
    }
    for (int ray = 0; ray < samples.rays.size(); ++ray) {
        const glm::vec3& sum = sums[ray];
        Lumel& lumel = *samples.lumels[ray];
        // A room full of lamps levels off rather than burning out.
        lumel.lamps += sum / (1 + 0.5F * std::max({sum.r, sum.g, sum.b})) / (lumel.samples > 2 ? 2.0F : 1.0F);
    }
}

} // namespace kheper
