#include "present/particle_forms.hpp"

#include "core/angles.hpp"
#include "present/light.hpp"
#include "present/strokes.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace kheper {
namespace {

SparkForm spark_form_of(Emitter::Form form) {
    switch (form) {
    case Emitter::Form::smoke:
        return SparkForm::smoke;
    case Emitter::Form::fire:
        return SparkForm::fire;
    case Emitter::Form::hoop:
    case Emitter::Form::ring:
        return SparkForm::wave;
    case Emitter::Form::star:
        return SparkForm::star;
    case Emitter::Form::spike:
        return SparkForm::spike;
    case Emitter::Form::shard:
        return SparkForm::shard;
    case Emitter::Form::glyph:
        return SparkForm::glyph;
    default:
        return SparkForm::glow;
    }
}

glm::vec3 light_of(const Particle& particle, double lived) {
    const Emitter& emitter = *particle.emitter;
    glm::vec3 hue = particle.colour;
    if (const double cooled = emitter.cooling.at(lived); cooled > 0) {
        hue = glm::mix(hue, linear(emitter.end_colour), static_cast<float>(cooled));
    }
    const double hot = std::max(1 - 2 * lived, 0.0);
    if (emitter.white > 0 && hot > 0) {
        // Orange pales through yellow in this way. Mixed with white, it would be the pink of harm.
        hue = glm::pow(hue + 1e-3F, glm::vec3{static_cast<float>(1 - emitter.white * hot * hot)});
    }
    return hue * static_cast<float>(emitter.glow * emitter.glow_over_life.at(lived));
}

/// Only the band that is lit is drawn, since a whole disc on the floor would cover much of the picture.
void lay_ring(Scene& scene, const Spark& spark, const Vec3& axis) {
    constexpr int pieces = 16;
    constexpr double inner = 0.7;  // Of the radius, as in spark.glsl.
    constexpr double outer = 1.02; // So that its straight sides clear the circle.
    const Axes axes = axes_of(aim_along(axis));
    const float code = code_of(spark.form, spark.share, spark.ragged);
    const auto corner = [&](int piece, double out) {
        const Vec3 at = heading_of(360.0 * piece / pieces) * out;
        return SparkPoint{Vec3{spark.from} + (axes.right * at.x + axes.above * at.y) * double{spark.radius},
                          {at.x, at.y, 0, code},
                          {spark.colour, spark.opacity}};
    };
    for (int piece = 0; piece < pieces; ++piece) {
        scene.decals.add(
            std::array{corner(piece, inner), corner(piece, outer), corner(piece + 1, outer), corner(piece + 1, inner)});
    }
}

} // namespace

void draw_particle(Scene& scene, const Particle& particle, const Flown& flown, double brightness) {
    constexpr double leaps_a_second = 25; // Of a bolt, to a new shape.
    const Emitter& emitter = *particle.emitter;
    const double lived = flown.age / particle.life;
    const double size = particle.size * emitter.size_over_life.at(lived);
    const bool is_stroke = emitter.form == Emitter::Form::line || emitter.form == Emitter::Form::bolt;
    const double range = distance((flown.from + flown.to) / 2.0, Vec3{scene.camera.eye});
    const double radius = is_stroke ? 0 : std::min(size, emitter.widest * range);
    // What is close enough to blind the player is fainter. A ring hides nothing at its middle.
    const bool fades = emitter.clear > 0 && emitter.form != Emitter::Form::ring;
    const double shown = fades ? glm::smoothstep(emitter.clear / 4, emitter.clear + 2 * radius, range) : 1;
    const glm::vec3 light = light_of(particle, lived) * static_cast<float>(brightness);
    const glm::vec3 colour = light * static_cast<float>(shown);
    if (emitter.light > 0) {
        scene.lights.push_back({flown.from, static_cast<float>(emitter.light * particle.scale), light * 0.4F});
    }
    if (shown <= 0 || size <= 0) {
        return;
    }
    if (emitter.form == Emitter::Form::line) {
        stroke_line(scene, flown.from, flown.to, {colour, size / particle.scale});
        return;
    }
    if (emitter.form == Emitter::Form::bolt) {
        // Bolts between the same ends take the same path, so that one can be the core of another.
        const auto seed = static_cast<std::uint64_t>(flown.age * leaps_a_second + 64 * length(particle.span));
        stroke_bolt(scene, flown.from, flown.to, emitter.radius * particle.scale, seed,
                    {colour, size / particle.scale});
        return;
    }
    const SparkForm form = spark_form_of(emitter.form);
    // A ball is drawn nearer and smaller, or the floor would cut it off in a straight line.
    const bool is_ball = form == SparkForm::fire || form == SparkForm::smoke || form == SparkForm::star;
    const double nearer = is_ball ? std::max(1 - 0.9 * radius / std::max(range, 1.0), 0.5) : 1;
    const Spark spark{.from = glm::mix(Vec3{scene.camera.eye}, flown.from, nearer),
                      .to = glm::mix(Vec3{scene.camera.eye}, flown.to, nearer),
                      .radius = static_cast<float>(emitter.form == Emitter::Form::ring ? size : radius * nearer),
                      .colour = colour,
                      .opacity = static_cast<float>(emitter.opacity * emitter.opacity_over_life.at(lived) * shown),
                      .ragged = form == SparkForm::glow ? 0 : static_cast<float>(particle.seed),
                      .form = form,
                      .share = static_cast<float>(lived),
                      .is_extra = emitter.is_extra};
    if (emitter.form == Emitter::Form::ring) {
        lay_ring(scene, spark, flown.to - flown.from);
    } else {
        scene.sparks.push_back(spark);
    }
}

} // namespace kheper
