#include "present/particles.hpp"

#include "core/ticks.hpp"
#include "present/emission.hpp"
#include "present/particle_forms.hpp"

#include <algorithm>
#include <cmath>

namespace kheper {
namespace {

/// Where it is at that age, in the space that it rides.
Flown flown_to(const Particle& particle, double age) {
    const Emitter& emitter = *particle.emitter;
    // The exact path under drag: `coasted` is the time that would have taken it as far with none.
    const double drag = std::max(emitter.drag, 1e-3);
    const double kept = std::exp(-drag * age);
    const double coasted = (1 - kept) / drag;
    const Vec3 pull = -up * (emitter.gravity * particle.scale);
    const Vec3 velocity = particle.velocity * kept + pull * coasted;
    const Vec3 head = particle.position + particle.velocity * coasted + pull * ((age - coasted) / drag);
    return {.from = head - velocity * std::min(emitter.stretch, age),
            .to = head + particle.span + particle.spread * coasted,
            .age = age};
}

/// False if what it rides is gone.
bool bring_into_world(Flown& flown, const Particle& particle, const Camera& camera, const Particles::BoxOf& box_of) {
    if (particle.emitter->rides == Emitter::Rides::view) {
        const glm::dmat3 turn{glm::mat3{camera.to_world()}};
        flown.from = Vec3{camera.eye} + turn * flown.from;
        flown.to = Vec3{camera.eye} + turn * flown.to;
    } else if (particle.emitter->rides == Emitter::Rides::body) {
        const Box box = box_of(particle.body);
        if (box.empty()) {
            return false;
        }
        flown.from += box.centre();
        flown.to += box.centre();
    }
    return true;
}

bool is_lit_flash(const Particle& particle) {
    return particle.emitter->light > 0 && particle.age >= 0;
}

} // namespace

void Particles::add(const VisualDef& visual, Happening happening, const Camera& lens) {
    constexpr std::size_t most_particles = 8192;
    if (particles_.size() >= most_particles) {
        return;
    }
    const double range = distance(happening.place, Vec3{lens.eye});
    if (range < visual.shrinks_within) {
        happening.scale *= range / visual.shrinks_within;
    } else if (visual.grows_beyond > 0) {
        happening.scale *= std::max(range / visual.grows_beyond, 1.0);
    }
    for (const Emitter& emitter : visual.emitters) {
        emit(particles_, emitter, happening, lens, random_);
    }
}

void Particles::follow() {
    for (Particle& particle : particles_) {
        particle.age += tick_seconds;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::add_to(Scene& scene, double lag, bool flashes, const BoxOf& box_of) const {
    // Flashes share their brightness, so that many kills at once do not white out the view.
    const double flash_share = 2 / std::max(static_cast<double>(std::ranges::count_if(particles_, is_lit_flash)), 2.0);
    // Smoke goes in first, so that light is drawn over it.
    for (const bool hides : {true, false}) {
        for (const Particle& particle : particles_) {
            const Emitter& emitter = *particle.emitter;
            if (hides != (emitter.opacity > 0) || particle.age < 0 ||
                (!flashes && (emitter.is_flash || emitter.light > 0))) {
                continue;
            }
            Flown flown = flown_to(particle, std::max(particle.age - lag, 0.0));
            if (bring_into_world(flown, particle, scene.camera, box_of)) {
                draw_particle(scene, particle, flown, emitter.light > 0 ? flash_share : 1);
            }
        }
    }
}

} // namespace kheper
