#pragma once

#include "core/task.hpp"
#include "present/bake/face_tracer.hpp"
#include "render/image.hpp"

namespace kheper {

/// To be raised whenever the same level would bake differently, or a stale cache is used.
inline constexpr int light_bake_version = 4;

struct BakeSubject {
    const Level& level;
    const Defs& defs;
    const Atlas& atlas;
    const FaceTracer& tracer;
};

/// They fill `lightmap` with the light of the sky, the lamps, glowing materials and their bounces, and the share of the
/// sun that arrives, in the form of Scene::lightmap. It and the subject's parts must outlive them.
Stages light_stages(const BakeSubject& subject, Image& lightmap);

/// Between lumels, from such a picture.
glm::vec4 light_in(const Image& lightmap, const Vec2& lumel);

} // namespace kheper
