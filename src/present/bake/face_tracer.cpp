#include "present/bake/face_tracer.hpp"

#include <algorithm>
#include <cstddef>

namespace kheper {
namespace {

constexpr int most_fours = RayBundle::capacity / lane_count;

/// Several times the rounding error of a float at the level's farthest corner, in units.
double hair_for(const Atlas& atlas) {
    double farthest = 1000;
    for (const Face& face : atlas.faces) {
        farthest = std::max(farthest, Box::greatest(-face.bounds.min, face.bounds.max));
    }
    return farthest * 5e-7;
}

/// A patch or a liquid's surface is two faces in a row, of which one is the other turned over.
bool is_two_sided(const Face& face, const Atlas& atlas) {
    const auto is_turned_over = [&](const Face& other) {
        return std::ranges::equal(face.surface->points.begin(), face.surface->points.end(),
                                  other.surface->points.rbegin(), other.surface->points.rend(), {},
                                  &SurfacePoint::position, &SurfacePoint::position);
    };
    const auto at = static_cast<std::size_t>(&face - atlas.faces.data());
    return (at > 0 && is_turned_over(atlas.faces[at - 1])) ||
           (at + 1 < atlas.faces.size() && is_turned_over(atlas.faces[at + 1]));
}

VecLanes moved_by(const VecLanes& from, const auto& way, Lanes gone) {
    return {from.x + way.x * gone, from.y + way.y * gone, from.z + way.z * gone};
}

} // namespace

FaceTracer::FaceTracer(const Atlas& atlas) {
    const double hair = hair_for(atlas);
    std::vector<FloatBox> boxes;
    for (const Face& face : atlas.faces) {
        if (face.mover != 0 || (face.is_clear && !face.surface->sky)) {
            continue;
        }
        const std::vector<SurfacePoint>& points = face.surface->points;
        for (std::size_t second = 1; second + 1 < points.size(); second += 2) {
            const std::array corners{points[0].position, points[second].position, points[second + 1].position,
                                     points[std::min(second + 2, points.size() - 1)].position};
            // One with no area would be a whole line.
            if (dot(cross(corners[2] - corners[0], corners[3] - corners[1]), face.normal) > 1e-6) {
                quads_.emplace_back(corners, face.normal, hair);
                faces_.push_back(&face);
                back_handicaps_.push_back(is_two_sided(face, atlas) ? 1 + 1e-6F : 1 - 1e-6F);
                FloatBox& box = boxes.emplace_back();
                for (const Vec3& corner : corners) {
                    box.add({corner - 2 * hair, corner + 2 * hair});
                }
            }
        }
    }
    tree_ = WideTree(boxes);
}

FaceTracer::Hit FaceTracer::cast(const Vec3& from, const Vec3& way, double reach) const {
    RayBundle ray;
    ray.add(from);
    Hit hit;
    cast(ray, way, {&hit, 1}, reach);
    return hit;
}

void FaceTracer::cast(const RayBundle& rays, const glm::vec3& way, std::span<Hit> hits, double reach) const {
    const std::span<const VecLanes> starts = rays.starts();
    std::array<Lanes, most_fours> nearest;
    std::array<WholeLanes, most_fours> found;
    std::fill_n(nearest.begin(), starts.size(), in_all_lanes(static_cast<float>(reach)));
    std::fill_n(found.begin(), starts.size(), WholeLanes{} - 1);
    tree_.sweep(rays.bounds(), way, static_cast<float>(reach), [&](int index) {
        const FlatQuad quad = quads_[index];
        const float closing = glm::dot(quad.normal(), way);
        const float pace = 1 / closing;
        const float handicap = closing > 0 ? back_handicaps_[index] : 1;
        Lanes ends{};
        for (std::size_t four = 0; four < starts.size(); ++four) {
            const Lanes gone = quad.depth_of(starts[four]) * pace;
            const Lanes rank = gone * handicap;
            const WholeLanes is_hit =
                (gone > 0) & (rank < nearest[four]) & quad.holds(moved_by(starts[four], way, gone));
            nearest[four] = is_hit ? rank : nearest[four];
            found[four] = is_hit ? index : found[four];
            ends = most_of(ends, nearest[four]);
        }
        return greatest_lane(ends);
    });
    for (int ray = 0; ray < rays.size(); ++ray) {
        const int index = found[ray / lane_count][ray % lane_count];
        hits[ray] = index < 0 ? Hit{} : Hit{faces_[index], nearest[ray / lane_count][ray % lane_count]};
    }
}

std::bitset<RayBundle::capacity> FaceTracer::arrivals(const RayBundle& rays, const glm::vec3& target,
                                                      float near_enough) const {
    const std::span<const VecLanes> starts = rays.starts();
    std::array<VecLanes, most_fours> ways;
    std::array<Lanes, most_fours> ends; // As shares of their ways; zero once they are stopped.
    for (std::size_t four = 0; four < starts.size(); ++four) {
        ways[four] = {target.x - starts[four].x, target.y - starts[four].y, target.z - starts[four].z};
        const auto gap_of = [&](int lane) { return glm::length(ways[four].at(lane)); };
        const Lanes gap{gap_of(0), gap_of(1), gap_of(2), gap_of(3)};
        ends[four] = most_of(1 - near_enough / (gap + 1e-3F), in_all_lanes(1e-9F));
    }
    // The rays draw together, so they stay inside the box of their starts as its centre goes to the target.
    tree_.sweep(rays.bounds(), target - rays.bounds().centre(), 1, [&](int index) {
        const FlatQuad& quad = quads_[index];
        Lanes farthest{};
        for (std::size_t four = 0; four < starts.size(); ++four) {
            const Lanes gone = quad.depth_of(starts[four]) / ways[four].along(quad.normal());
            if (const WholeLanes crosses = (gone > 0) & (gone < ends[four]); any_lane(crosses)) {
                ends[four] = (crosses & quad.holds(moved_by(starts[four], ways[four], gone))) ? Lanes{} : ends[four];
            }
            farthest = most_of(farthest, ends[four]);
        }
        return any_lane(farthest > 0) ? 1.0F : -1.0F;
    });
    std::bitset<RayBundle::capacity> arrived;
    for (int ray = 0; ray < rays.size(); ++ray) {
        arrived[ray] = ends[ray / lane_count][ray % lane_count] > 0;
    }
    return arrived;
}

} // namespace kheper
