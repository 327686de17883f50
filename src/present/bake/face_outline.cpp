#include "present/bake/face_outline.hpp"

#include <algorithm>

namespace kheper {
namespace {

constexpr double lift = 0.3; // Rays start this far off a face.

} // namespace

FaceOutline::FaceOutline(const Face& face)
    : face_(face),
      origin_(face.normal * (dot(face.normal, face.surface->points.front().position) + lift) + face.offset) {
    const std::vector<SurfacePoint>& points = face.surface->points;
    edges_.reserve(points.size());
    Vec2 from = face.flattened(points.back().position);
    for (const SurfacePoint& point : points) {
        const Vec2 to = face.flattened(point.position);
        const double gap = distance(from, to);
        edges_.push_back({from, (to - from) / (gap + 1e-12), gap});
        middle_ += to / static_cast<double>(points.size());
        from = to;
    }
}

Vec3 FaceOutline::point_for(const Vec2& lumel) const {
    const Vec2 flat = (Vec2{face_.first} + lumel) * face_.spacing;
    double depth = infinity;
    for (const Edge& edge : edges_) {
        depth = std::min(depth, edge.way.x * (flat.y - edge.from.y) - edge.way.y * (flat.x - edge.from.x));
    }
    const Vec2 inset = depth > 1 ? flat : drawn_in(flat);
    return face_.across * inset.x + face_.down * inset.y + origin_;
}

Vec2 FaceOutline::drawn_in(const Vec2& flat) const {
    Vec2 nearest = flat;
    double least = infinity;
    for (const Edge& edge : edges_) {
        const Vec2 on_edge = edge.from + edge.way * glm::clamp(dot(flat - edge.from, edge.way), 0.0, edge.length);
        if (const double gap = dot(flat - on_edge, flat - on_edge); gap < least) {
            least = gap;
            nearest = on_edge;
        }
    }
    return move_toward(Vec3{nearest, 0}, Vec3{middle_, 0}, 1.5);
}

} // namespace kheper
