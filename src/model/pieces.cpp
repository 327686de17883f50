#include "model/pieces.hpp"

#include "model/points.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace kheper {
namespace {

constexpr float pieces_wanted = 14;

/// What is not broken further: a plate, or one point of a surface that is too large to be a plate.
struct Shard {
    glm::vec3 centre{};
    float area = 0;
    int joint = 0;
    int piece = 0;
};

struct Shards {
    std::vector<Shard> all;
    std::vector<std::size_t> of_points;
    float area = 0;
};

Shards shards_of(const Polygons<ModelPoint>& polygons) {
    const Welding places = by_position(polygons.points);
    boost::disjoint_sets_with_storage<> joined(places.count);
    std::vector<float> areas(polygons.points.size(), 1e-6F);
    for (std::size_t corner = 0; corner < polygons.indices.size(); ++corner) {
        const std::size_t first = corner - corner % 3;
        areas[polygons.indices[corner]] += glm::length(span_of(polygons, first));
        joined.union_set(places.numbers[polygons.indices[corner]], places.numbers[polygons.indices[first]]);
    }
    Shards shards{std::vector<Shard>(places.count), std::vector<std::size_t>(areas.size())};
    std::vector<float> plate_areas(places.count);
    for (std::size_t point = 0; point < areas.size(); ++point) {
        plate_areas[joined.find_set(places.numbers[point])] += areas[point];
        shards.area += areas[point];
    }
    for (std::size_t point = 0; point < areas.size(); ++point) {
        const std::size_t plate = joined.find_set(places.numbers[point]);
        shards.of_points[point] = plate_areas[plate] < 2 * shards.area / pieces_wanted ? plate : places.numbers[point];
        Shard& shard = shards.all[shards.of_points[point]];
        shard.area += areas[point];
        shard.centre += (polygons.points[point].position - shard.centre) * (areas[point] / shard.area);
        shard.joint = polygons.points[point].limbs.x;
    }
    return shards;
}

/// Those of each limb. One that is too small to fly by itself goes with its parent.
std::map<int, std::vector<Shard*>> by_limb(Shards& shards, const Skeleton& skeleton) {
    std::vector<float> areas(skeleton.joints.size());
    for (const Shard& shard : shards.all) {
        areas[shard.joint] += shard.area;
    }
    const auto is_small = [&](int joint) { return joint > 0 && areas[joint] < 0.45F * shards.area / pieces_wanted; };
    for (int joint = static_cast<int>(areas.size()) - 1; joint > 0; --joint) {
        areas[skeleton.joints[joint].parent] += is_small(joint) ? areas[joint] : 0;
    }
    std::map<int, std::vector<Shard*>> limbs;
    for (Shard& shard : shards.all) {
        int joint = shard.joint;
        for (; is_small(joint); joint = skeleton.joints[joint].parent) {
        }
        if (shard.area > 0) {
            limbs[joint].push_back(&shard);
        }
    }
    return limbs;
}

/// Each new piece begins at the shard that is farthest from those so far, and takes all that are nearest to it.
void share_out(std::span<Shard* const> shards, int joint, float whole_area, std::vector<Piece>& pieces) {
    float area = 0;
    for (const Shard* shard : shards) {
        area += shard->area;
    }
    std::vector<float> gaps(shards.size(), std::numeric_limits<float>::max());
    const Shard* seed = *std::ranges::max_element(shards, {}, &Shard::area);
    for (long left = std::max(std::lround(pieces_wanted * area / whole_area), 1L); left > 0; --left) {
        for (std::size_t index = 0; index < shards.size(); ++index) {
            if (const float gap = glm::distance(shards[index]->centre, seed->centre); gap < gaps[index]) {
                gaps[index] = gap;
                shards[index]->piece = static_cast<int>(pieces.size());
            }
        }
        pieces.push_back({.joint = joint});
        const auto farthest = std::ranges::max_element(gaps);
        if (*farthest == 0) {
            return;
        }
        seed = shards[farthest - gaps.begin()];
    }
}

} // namespace

std::vector<Piece> break_into_pieces(Polygons<ModelPoint>& polygons, const Skeleton& skeleton) {
    Shards shards = shards_of(polygons);
    std::vector<Piece> pieces;
    for (const auto& [joint, its_shards] : by_limb(shards, skeleton)) {
        share_out(its_shards, joint, shards.area, pieces);
    }
    for (std::size_t index = 0; index < polygons.points.size(); ++index) {
        const int piece = shards.all[shards.of_points[index]].piece;
        polygons.points[index].normal.w = static_cast<std::int8_t>(piece);
        pieces[piece].bounds.add(Vec3{polygons.points[index].position});
    }
    return pieces;
}

} // namespace kheper
