#pragma once

#include "core/ring.hpp"
#include "present/bake/face_tracer.hpp"
#include "present/figures.hpp"

namespace kheper {

/// What lies on the level's faces: the marks of shots and blasts, which glow and then cool, and bodies' shadows.
class Decals {
public:
    Decals(const Viewer& viewer, const FaceTracer& tracer) : viewer_(viewer), tracer_(tracer) {}

    void follow();
    void forget() { marks_.clear(); }
    void add_to(Scene& scene, const Figures& figures, double blend);

private:
    struct Stamp {
        Vec3 centre{};
        Vec3 normal{};
        double radius = 0;
        double depth = 0; ///< How far behind its centre it can land.
    };

    struct Mark {
        Polygons<SparkPoint> polygons;
        glm::vec3 embers{};
        float darkness = 0;
        Ticks made_at = 0;
    };

    void leave_mark(const Stamp& stamp, const glm::vec3& embers, float darkness);
    void leave_scorch(const Vec3& centre, const Vec3& normal, double reach);
    /// Adds the parts of the faces under the stamp, cut to fit, so that no mark hangs over an edge.
    void press(const Stamp& stamp, const glm::vec4& colour, float ragged, Polygons<SparkPoint>& into);

    Viewer viewer_;
    const FaceTracer& tracer_;
    Ring<Mark, 160> marks_;
    Polygons<SparkPoint> pressed_;
    std::vector<SparkPoint> corners_;
    std::vector<SparkPoint> clipped_;
};

} // namespace kheper
