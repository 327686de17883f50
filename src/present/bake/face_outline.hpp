#pragma once

#include "present/bake/atlas.hpp"

#include <vector>

namespace kheper {

/// A face's edges along the axes of its chart, for finding many points on it.
class FaceOutline {
public:
    /// `face` must outlive it.
    explicit FaceOutline(const Face& face);

    /// Where rays start for a place on the chart, in lumels: the nearest point of the face, a little in from its edge
    /// and a little off it.
    [[nodiscard]] Vec3 point_for(const Vec2& lumel) const;

private:
    struct Edge {
        Vec2 from;
        Vec2 way; ///< A unit vector.
        double length;
    };

    [[nodiscard]] Vec2 drawn_in(const Vec2& flat) const;

    const Face& face_;
    Vec3 origin_; ///< Where both axes are zero, lifted off the face.
    Vec2 middle_{};
    std::vector<Edge> edges_;
};

} // namespace kheper
