#pragma once

#include "present/bake/atlas.hpp"

struct RTCSceneTy; // NOLINT(readability-identifier-naming): Embree's name

namespace kheper {

/// Casts rays at what is drawn of the fixed level, which is not always what bodies collide with. For any thread.
class FaceTracer {
public:
    struct Hit {
        const Face* face = nullptr; ///< Null for a miss.
        double distance = infinity;

        [[nodiscard]] bool is_sky() const { return face == nullptr || face->surface->sky; }
    };

    /// `atlas` must outlive it.
    explicit FaceTracer(const Atlas& atlas);

    /// `way` is a unit vector. A face is hit from either side.
    [[nodiscard]] Hit cast(const Vec3& from, const Vec3& way, double reach = infinity) const;

private:
    std::vector<const Face*> faces_; ///< For each triangle.
    std::shared_ptr<RTCSceneTy> scene_;
};

} // namespace kheper
