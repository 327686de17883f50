#include "present/particles.hpp"

#include "core/angles.hpp"

#include <algorithm>

namespace kheper {

void Particles::add(const Particle& particle) {
    constexpr std::size_t most_particles = 8192;
    if (particles_.size() < most_particles) {
        particles_.push_back(particle);
        particles_.back().seed = particle.swell > 0 ? static_cast<float>(random_.between(1, 90)) : 0;
    }
}

void Particles::burst(const Particle& model, int count, double speed) {
    for (int i = 0; i < count; ++i) {
        Particle particle = model;
        particle.velocity += limited(random_.in_cube(), 1) * speed;
        particle.life *= random_.between(0.5, 1.2);
        add(particle);
    }
}

void Particles::ring(const Particle& model, int count, double speed) {
    for (int i = 0; i < count; ++i) {
        Particle particle = model;
        particle.velocity += heading_of(360.0 * i / count) * speed;
        add(particle);
    }
}

void Particles::follow() {
    for (Particle& particle : particles_) {
        particle.velocity.z -= particle.gravity * tick_seconds;
        // A billow is slowed by the air.
        particle.velocity *= particle.swell > 0 ? 1 - 5 * tick_seconds : 1;
        particle.position += particle.velocity * tick_seconds;
        particle.age += tick_seconds;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::add_to(Scene& scene, double lag, bool flashes) const {
    constexpr double exposure = 0.025; // Seconds of its flight that a streak shows.
    // Flashes share their brightness, so that many kills at once do not white out the view.
    const auto flash_count =
        std::ranges::count_if(particles_, [](const Particle& each) { return each.light_reach > 0; });
    const double flash_share = 2 / std::max(static_cast<double>(flash_count), 2.0);
    for (const Particle& particle : particles_) {
        if (particle.light_reach > 0 && !flashes) {
            continue;
        }
        const double grown = std::sqrt(particle.age / particle.life);
        const double girth =
            particle.radius * (particle.form == SparkForm::glow ? 1 + particle.swell * grown : 0.2 + 0.8 * grown);
        const Vec3 head = particle.position - particle.velocity * std::min(lag, particle.age);
        const Vec3 tail =
            head - particle.velocity * std::min(particle.swell > 0 || particle.is_rigid ? 0 : exposure, particle.age) +
            particle.span;
        const double left = 1 - particle.age / particle.life;
        const glm::vec3 colour =
            particle.colour * static_cast<float>(left * left * (particle.light_reach > 0 ? flash_share : 1));
        // What is close enough to blind the player is drawn smaller and fainter. A tracer starts that close on purpose.
        const double range = particle.span == Vec3{} ? distance(head, Vec3{scene.camera.eye}) : infinity;
        const double radius = std::min(girth, range * girth / (90 + girth));
        const double lengths_away =
            distance((head + tail) / 2.0, Vec3{scene.camera.eye}) / (length(particle.span) + 1e-6);
        const double clear =
            particle.is_rigid ? glm::smoothstep(1.4, 2.5, lengths_away) : glm::smoothstep(10.0, 60 + 3 * girth, range);
        scene.sparks.push_back({head, tail, static_cast<float>(radius), colour * static_cast<float>(clear),
                                static_cast<float>(particle.opacity * left * clear), particle.seed, particle.form, 1});
        if (particle.light_reach > 0) {
            scene.lights.push_back({head, static_cast<float>(particle.light_reach), colour * 0.4F});
        }
    }
}

} // namespace kheper
