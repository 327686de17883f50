#include "present/bake/bounced_light.hpp"

#include "present/bake/face_outline.hpp"
#include "present/light.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>

namespace kheper {

BouncedLight::Chart::Chart(const Face& face) : normal(face.normal), is_sky(face.surface->sky) {
    const auto two_lanes = [](const Vec2& place) { return lanes_of({place, 0, 0}); };
    const auto step = [&](const Vec3& axis) { return two_lanes(face.flattened(axis) / face.spacing); };
    steps = {step({1, 0, 0}), step({0, 1, 0}), step(up)};
    origin = two_lanes(face.lumel_at({}) + 0.5);
    first = two_lanes(face.corner);
    last = two_lanes(face.corner + face.size - 1);
}

inline glm::ivec2 BouncedLight::Chart::pixel_near(const glm::vec3& point) const {
    const Lanes place = steps.x * point.x + steps.y * point.y + steps.z * point.z + origin;
    const Lanes within = least_of(most_of(place, first), last);
    return {within[0], within[1]};
}

BouncedLight::BouncedLight(const BakeSubject& subject, Lumels& lumels)
    : subject_(subject), lumels_(lumels), toward_sun_(axes_of(subject.level.sun).forward),
      sunlight_(linear(subject.defs[subject.level.sky].sun)), shade_(linear(subject.defs[subject.level.sky].shade)),
      sunward_(linear(subject.defs[subject.level.sky].sunward)),
      charts_(subject.atlas.faces.begin(), subject.atlas.faces.end()), shines_(lumels.size()) {
    for (const MaterialDef& material : subject.defs.table<MaterialDef>().defs) {
        const MaterialDef::Look& look = material.look;
        const double accent = look.pattern == MaterialDef::Pattern::plain ? 1 : 0.2;
        // Paler than it is, or each bounce would turn a sandstone hall redder.
        const glm::vec3 albedo = linear(glm::mix(look.colour, look.accent, accent));
        paints_.push_back(
            {glm::mix(albedo, glm::vec3{albedo.g}, 0.45F), linear(look.accent, look.glow * accent * 1.6)});
    }
}

void BouncedLight::shine(const Face& face) {
    const Paint& paint = paints_[face.surface->material.index];
    const glm::vec3 sun = sunlight_ * static_cast<float>(dot(face.normal, toward_sun_));
    lumels_.for_each(face, {{}, face.size}, [&](const Lumel& lumel, glm::ivec2 place) {
        shines_[lumels_.index_of(face.corner + place)] =
            lanes_of({paint.albedo * (sun * lumel.sun + lumel.lamps + lumel.indirect) * 0.55F + paint.glow, 1});
    });
}

/// Tinted toward the sun, and dim from the haze below.
glm::vec3 BouncedLight::skylight(const glm::vec3& way) const {
    const float facing = std::max(glm::dot(way, glm::vec3{toward_sun_}), 0.0F);
    const float sunward = facing * facing * facing;
    return way.z < 0 ? shade_ * 0.55F : shade_ * (1 - 0.2F * sunward) + sunward_ * 0.11F * sunward;
}

void BouncedLight::gather(const Face& face, int rays) {
    constexpr int bundle_side = 6; // In rays. A wider bundle passes more faces that most of its rays miss.
    constexpr double golden_angle = std::numbers::pi * (3 - 2.2360679775);
    std::vector<Vec3> spiral(rays);
    for (int ray = 0; ray < rays; ++ray) {
        const double out = std::sqrt((ray + 0.5) / rays);
        spiral[ray] = {out * std::cos(ray * golden_angle), out * std::sin(ray * golden_angle),
                       std::sqrt(1 - out * out)};
    }
    const FaceOutline outline(face);
    std::vector<glm::vec3> ways(rays);
    std::vector<Sight> sights(ways.size() * bundle_side * bundle_side);
    // Nine turns of the spiral, tiled so that smoothing over three by three lumels sees each once. Lumels with the
    // same turn send parallel rays, which are cast together.
    lumels_.for_each(face, {{}, glm::min(face.size, 3)}, [&](Lumel& /*lumel*/, glm::ivec2 phase) {
        const glm::ivec2 tile = ((face.first + phase) % 3 + 3) % 3;
        const Vec3 turn = heading_of(40.0 * (tile.x * 3 + tile.y * 4));
        const Vec3 across = face.across * turn.x + face.down * turn.y;
        const Vec3 down = cross(face.normal, across);
        std::ranges::transform(spiral, ways.begin(),
                               [&](const Vec3& way) { return across * way.x + down * way.y + face.normal * way.z; });
        for_each_block(face, 3 * bundle_side, [&](const LumelBlock& block) {
            LumelSamples samples;
            lumels_.for_each(face, {block.first + phase, block.end, 3}, [&](Lumel& lumel, glm::ivec2 place) {
                if (lumel.is_open) {
                    samples.add(outline.point_for(place), lumel);
                }
            });
            if (samples.rays.size() > 0) {
                gather_along(ways, samples, sights);
            }
        });
    });
}

void BouncedLight::gather_along(std::span<const glm::vec3> ways, const LumelSamples& samples,
                                std::span<Sight> sights) const {
    // Open space has a glow of its own, so that a room with no lamp is still dimly lit, with darker corners.
    const Lanes haze = lanes_of({shade_ * 0.42F + 0.016F, 0});
    std::array<Lanes, RayBundle::capacity> sums{}; // Red, green, blue, and how many rays met no face's back.
    // What is seen lies all over memory, so it is fetched now and added up when all the rays have been cast.
    std::size_t sight_count = 0;
    std::array<FaceTracer::Hit, RayBundle::capacity> hits;
    for (const glm::vec3& way : ways) {
        subject_.tracer.cast(samples.rays, way, hits);
        const Lanes sky = lanes_of({skylight(way), 1});
        for (int ray = 0; ray < samples.rays.size(); ++ray) {
            const Face* face = hits[ray].face;
            const Chart* chart = face == nullptr ? nullptr : &charts_[face - subject_.atlas.faces.data()];
            if (chart == nullptr || chart->is_sky) {
                sums[ray] += sky;
            } else if (glm::dot(chart->normal, way) <= 0) {
                const auto gone = static_cast<float>(hits[ray].distance);
                const Lanes* light =
                    &shines_[lumels_.index_of(chart->pixel_near(samples.rays.start(ray) + way * gone))];
                __builtin_prefetch(light);
                sights[sight_count++] = {light, gone, ray};
            }
        }
    }
    for (const auto& [light, gone, ray] : sights.first(sight_count)) {
        sums[ray] += *light + haze * (gone / (gone + 90));
    }
    for (int ray = 0; ray < samples.rays.size(); ++ray) {
        const Lanes sum = sums[ray];
        samples.lumels[ray]->gathered = glm::vec3{sum[0], sum[1], sum[2]} / std::max(sum[3], 1.0F);
        samples.lumels[ray]->is_open = sum[3] > 0;
    }
}

void BouncedLight::smooth(const Face& face) {
    lumels_.for_each(face, {{}, face.size}, [&](Lumel& lumel, glm::ivec2 place) {
        Lumel sum;
        float count = 0;
        const LumelBlock around{glm::max(place - 1, 0), glm::min(place + 2, face.size)};
        lumels_.for_each(face, around, [&](const Lumel& other, glm::ivec2 /*beside*/) {
            if (other.is_open) {
                sum = {sum.lamps + other.lamps, sum.indirect + other.gathered, {}, sum.sun + other.sun};
                ++count;
            }
        });
        lumel.indirect = count > 0 ? sum.indirect / count : shade_ * 0.4F;
        if (!lumel.is_open && count > 0) {
            lumel.lamps = sum.lamps / count;
            lumel.sun = sum.sun / count;
        }
    });
    shine(face);
}

} // namespace kheper
