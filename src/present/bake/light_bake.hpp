#pragma once

#include "present/bake/face_tracer.hpp"
#include "render/image.hpp"

#include <stop_token>

namespace kheper {

/// To be raised whenever the same level would bake differently, or a stale cache is used.
inline constexpr int light_bake_version = 2;

struct BakeSubject {
    const Level& level;
    const Defs& defs;
    const Atlas& atlas;
    const FaceTracer& tracer;
};

/// The light of the sky, the lamps, glowing materials and their bounces, with the share of the sun that arrives, in
/// the form of Scene::lightmap. Its result does not depend on `threads`, and is of no use if it was stopped.
Image bake_light(const BakeSubject& subject, int threads, const std::stop_token& stop);

/// Between lumels, from such a picture.
glm::vec4 light_in(const Image& lightmap, const Vec2& lumel);

} // namespace kheper
