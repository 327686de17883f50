#include "present/bake/face_tracer.hpp"

#include "render/mesh.hpp"

#include <embree3/rtcore.h>

namespace kheper {

FaceTracer::FaceTracer(const Atlas& atlas) {
    Polygons<glm::vec3> polygons;
    std::vector<glm::vec3> corners;
    for (const Face& face : atlas.faces) {
        if (face.mover == 0 && (!face.is_clear || face.surface->sky)) {
            corners.resize(face.surface->points.size());
            std::ranges::transform(face.surface->points, corners.begin(), &SurfacePoint::position);
            polygons.add(corners);
            faces_.resize(polygons.indices.size() / 3, &face);
        }
    }
    RTCDevice device = rtcNewDevice("threads=1");
    scene_.reset(rtcNewScene(device), rtcReleaseScene);
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    std::ranges::copy(polygons.points, static_cast<glm::vec3*>(rtcSetNewGeometryBuffer(
                                           geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(glm::vec3),
                                           polygons.points.size())));
    std::ranges::copy(polygons.indices, static_cast<std::uint32_t*>(rtcSetNewGeometryBuffer(
                                            geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                            3 * sizeof(std::uint32_t), faces_.size())));
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene_.get(), geometry);
    rtcCommitScene(scene_.get());
    // The scene keeps both alive.
    rtcReleaseGeometry(geometry);
    rtcReleaseDevice(device);
}

FaceTracer::Hit FaceTracer::cast(const Vec3& from, const Vec3& way, double reach) const {
    const glm::vec3 origin{from};
    const glm::vec3 line{way};
    RTCRayHit query{
        .ray = {origin.x, origin.y, origin.z, 0, line.x, line.y, line.z, 0, static_cast<float>(reach), ~0U, 0, 0},
        .hit = {}};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene_.get(), &context, &query);
    return query.hit.geomID == RTC_INVALID_GEOMETRY_ID ? Hit{} : Hit{faces_[query.hit.primID], query.ray.tfar};
}

} // namespace kheper
