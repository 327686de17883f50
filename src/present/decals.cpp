#include "present/decals.hpp"

#include "present/light.hpp"

namespace kheper {
namespace {

constexpr double mark_life = 20; // s

/// Keeps the part of a polygon that is within one radius along that axis, on that side.
void clip(const std::vector<SparkPoint>& corners, int axis, float side, std::vector<SparkPoint>& kept) {
    kept.clear();
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const SparkPoint& from = corners[index];
        const SparkPoint& to = corners[(index + 1) % corners.size()];
        const float from_beyond = from.shape[axis] * side - 1;
        const float to_beyond = to.shape[axis] * side - 1;
        if (from_beyond <= 0) {
            kept.push_back(from);
        }
        if ((from_beyond <= 0) != (to_beyond <= 0)) {
            const float share = from_beyond / (from_beyond - to_beyond);
            kept.push_back(
                {glm::mix(from.position, to.position, share), glm::mix(from.shape, to.shape, share), from.colour});
        }
    }
}

} // namespace

void Decals::press(const Stamp& stamp, const glm::vec4& colour, float ragged, Polygons<SparkPoint>& into) {
    const Axes axes = axes_of(aim_along(stamp.normal));
    std::array<const Face*, 7> found{};
    for (std::size_t probe = 0; probe < found.size(); ++probe) {
        const Vec3 round = heading_of(60.0 * static_cast<double>(probe)) * (probe == 0 ? 0 : 0.7 * stamp.radius);
        const Vec3 from = stamp.centre + axes.right * round.x + axes.above * round.y + stamp.normal * 2.0;
        const FaceTracer::Hit hit = tracer_.cast(from, -stamp.normal, stamp.depth + 2);
        if (hit.is_sky() || dot(hit.face->normal, stamp.normal) < 0.5 || std::ranges::count(found, hit.face) > 0) {
            continue;
        }
        found[probe] = hit.face;
        corners_.clear();
        for (const SurfacePoint& point : hit.face->surface->points) {
            const Vec3 line = (point.position - stamp.centre) / stamp.radius;
            corners_.push_back({point.position + hit.face->normal * 0.1,
                                {dot(line, axes.right), dot(line, axes.above), 0, ragged},
                                colour});
        }
        for (int side = 0; side < 4; ++side) {
            clip(corners_, side / 2, side % 2 == 0 ? 1 : -1, clipped_);
            std::swap(corners_, clipped_);
        }
        into.add(corners_);
    }
}

void Decals::leave_mark(const Stamp& stamp, const glm::vec3& embers, float darkness) {
    pressed_.clear();
    press(stamp, {}, static_cast<float>(1 + glm::fract(dot(stamp.centre, Vec3{0.37, 0.11, 0.23})) * 50), pressed_);
    if (!pressed_.indices.empty()) {
        Mark& mark = marks_.add();
        mark.polygons = pressed_;
        mark.embers = embers;
        mark.darkness = darkness;
        mark.made_at = viewer_.clock();
    }
}

/// Soot: small and thin at its edge, and less of it on a face that is farther off.
void Decals::leave_scorch(const Vec3& centre, const Vec3& normal, double reach) {
    constexpr double widest = 38; // The ragged edge hides the outer third.
    const double depth = reach * 0.3;
    const double nearness = 1 - tracer_.cast(centre + normal * 2.0, -normal, depth + 2).distance / (depth + 2);
    if (nearness > 0) {
        const double radius = std::min(reach * 0.25, widest) * (0.6 + 0.4 * nearness);
        leave_mark({centre, normal, radius, depth}, {}, static_cast<float>(0.5 * nearness));
        leave_mark({centre, normal, radius * 0.62, depth}, linear(rgb(0xff6a1a), 0.9 * nearness),
                   static_cast<float>(0.62 * nearness));
    }
}

void Decals::follow() {
    for (const Event& event : viewer_.events()) {
        if (const auto* hit = event.get_if<payload::Impact>();
            hit != nullptr && hit->victim == BodyId::none && hit->normal != Vec3{}) {
            leave_mark({event.position, hit->normal, 4.5, 3}, linear(palette::gold, 3), 0.9F);
        } else if (event.type == Event::Type::slam && event.as<payload::Height>().height > 60) {
            leave_mark({event.position, up, 40, 8}, {}, 0.4F);
        } else if (event.type == Event::Type::blast && !event.as<payload::Blast>().pulls) {
            for (const Vec3& normal : {up, -up, Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, -1, 0}}) {
                leave_scorch(event.position, normal, event.as<payload::Blast>().radius);
            }
        }
    }
    while (marks_.count() > 0 && to_seconds(viewer_.clock() - marks_.oldest().made_at) > mark_life) {
        marks_.drop_oldest();
    }
}

void Decals::add_to(Scene& scene, const Figures& figures, double blend) {
    constexpr double farthest_shadow = 1500;
    constexpr double highest_shadow = 260;
    for (const Mark& mark : marks_.items()) {
        const double age = to_seconds(viewer_.clock() - mark.made_at);
        const auto first = static_cast<std::uint32_t>(scene.decals.points.size());
        const glm::vec4 colour{mark.embers * static_cast<float>(std::exp2(-age * 7)),
                               mark.darkness * std::min((mark_life - age) / 3, 1.0)};
        for (const SparkPoint& point : mark.polygons.points) {
            scene.decals.points.push_back({point.position, point.shape, colour});
        }
        for (const std::uint32_t index : mark.polygons.indices) {
            scene.decals.indices.push_back(first + index);
        }
    }
    const auto shade = [&](const Box& box) {
        const Vec3 base{Vec2{box.centre()}, box.min.z + 8};
        const double nearness = 1 - glm::smoothstep(0.7, 1.0, distance(base, Vec3{scene.camera.eye}) / farthest_shadow);
        const double height = nearness > 0 ? tracer_.cast(base, -up, highest_shadow).distance : infinity;
        if (height < highest_shadow) {
            press({base - up * (height - 8), up, box.size().x * (1.05 + height / 300), 28},
                  {0, 0, 0, 0.95 * nearness * (1 - height / highest_shadow)}, 0, scene.decals);
        }
    };
    for (const Body& body : viewer_.world().bodies) {
        if (body.alive()) {
            shade(figures.box_of(body.id, blend));
        }
    }
    for (const Prop& prop : viewer_.world().props) {
        if (prop.present) {
            shade(box_of(prop, viewer_.defs()));
        }
    }
}

} // namespace kheper
