#include "present/emission.hpp"

#include "core/angles.hpp"

#include <algorithm>
#include <cmath>

namespace kheper {
namespace {

bool applies(const Emitter& emitter, const Happening& happening) {
    switch (emitter.only) {
    case Emitter::Only::first_person:
        return happening.is_first_person;
    case Emitter::Only::third_person:
        return !happening.is_first_person;
    case Emitter::Only::on_body:
        return happening.is_on_body;
    case Emitter::Only::on_level:
        return !happening.is_on_body;
    case Emitter::Only::always:
        break;
    }
    return true;
}

Axes axes_for(const Emitter& emitter, const Happening& happening, const Camera& lens) {
    const Vec3 own = emitter.axis == Emitter::Axis::sight ? happening.place - Vec3{lens.eye} : happening.direction;
    if (emitter.axis == Emitter::Axis::vertical || own == Vec3{}) {
        return {.forward = up, .right = {0, -1, 0}, .above = {-1, 0, 0}};
    }
    return axes_of(aim_along(own));
}

/// Works out where each of one emitter's particles starts, and how it moves.
struct Launcher {
    const Emitter& emitter;
    const Happening& happening;
    Axes axes;
    int count;
    Random& random;

    struct Seat {
        Vec3 position{};
        Vec3 outward{};
    };

    /// From 0 at the first particle to 1 at the last, or at the far end of the last if they are joined.
    [[nodiscard]] double share_at(int index) const {
        return index / std::max(emitter.is_joined ? count : count - 1.0, 1.0);
    }

    [[nodiscard]] Vec3 round_axis(double degrees) const {
        const Vec3 round = heading_of(emitter.phase + degrees);
        return axes.right * round.x + axes.above * round.y;
    }

    [[nodiscard]] Seat seat_at(int index) const {
        const double along = glm::mix(emitter.first, emitter.last, share_at(index));
        const double radius = emitter.radius * emitter.radius_along.at(share_at(index)) * happening.scale;
        const Vec3 any_way = direction(random.in_cube());
        switch (emitter.start) {
        case Emitter::Start::sphere:
            return {any_way * (radius * random.between(0.6, 1)), any_way};
        case Emitter::Start::ring: {
            const Vec3 out = round_axis(count == 1 ? random.between(0, 360) : 360.0 * index / count);
            return {out * radius, out};
        }
        case Emitter::Start::body: {
            const Vec3 within = random.in_cube() * happening.extent / 2.0;
            return {within, direction(within)};
        }
        case Emitter::Start::line:
            return {happening.line * along + any_way * (emitter.form == Emitter::Form::bolt ? 0 : radius), any_way};
        case Emitter::Start::helix: {
            const Vec3 out = round_axis(emitter.twist * index);
            return {happening.line * along + out * radius, out};
        }
        case Emitter::Start::arc: {
            const Vec3 round = heading_of(happening.arc * (along - 0.5));
            const Vec3 out = axes.forward * round.x + round_axis(-emitter.twist) * round.y;
            return {out * radius, out};
        }
        case Emitter::Start::point:
            break;
        }
        return {{}, any_way};
    }

    [[nodiscard]] double varied() const { return 1 - emitter.vary * random.unit(); }

    [[nodiscard]] Particle launch(int index, const Seat& seat, const Seat& next) const {
        const double scale = happening.scale;
        const Vec3 offset = axes.forward * emitter.offset.x - axes.right * emitter.offset.y +
                            axes.above * emitter.offset.z + up * emitter.rise;
        const Vec3 thrown = seat.outward * emitter.outward + axes.forward * emitter.forward + up * emitter.upward +
                            limited(random.in_cube(), 1) * emitter.scatter;
        Particle particle{.emitter = &emitter,
                          .position = happening.place + seat.position + offset * scale,
                          .velocity = thrown * (scale * varied()),
                          .colour = linear(happening.colour_for(emitter.tint, emitter.colour)),
                          .size = emitter.size * emitter.size_along.at(share_at(index)) * scale * varied(),
                          .scale = scale,
                          .life = emitter.life * varied(),
                          .age = -emitter.delay - emitter.sweep * share_at(index),
                          .seed = 1 + random.below(120),
                          .body = happening.body};
        if (emitter.form == Emitter::Form::ring) {
            particle.span = axes.forward;
        } else if (emitter.is_joined) {
            particle.span = next.position - seat.position;
            particle.spread = (next.outward - seat.outward) * (emitter.outward * scale);
        } else {
            particle.span = (thrown == Vec3{} ? axes.forward : direction(thrown)) * (emitter.length * scale * varied());
        }
        particle.velocity += happening.velocity * emitter.inherit + happening.line * (emitter.travel / particle.life);
        return particle;
    }
};

void put_aboard(Particle& particle, const Happening& happening, const Camera& lens) {
    if (particle.emitter->rides == Emitter::Rides::body) {
        particle.position -= happening.place;
    } else if (particle.emitter->rides == Emitter::Rides::view) {
        const glm::dmat3 to_eye = glm::transpose(glm::dmat3{glm::mat3{lens.to_world()}});
        particle.position = to_eye * (particle.position - Vec3{lens.eye});
        particle.velocity = to_eye * particle.velocity;
        particle.span = to_eye * particle.span;
        particle.spread = to_eye * particle.spread;
    }
}

} // namespace

void emit(std::vector<Particle>& particles, const Emitter& emitter, const Happening& happening, const Camera& lens,
          Random& random) {
    if (!applies(emitter, happening)) {
        return;
    }
    double wanted = emitter.count;
    if (emitter.spacing > 0) {
        wanted = std::min(wanted, length(happening.line) * std::abs(emitter.last - emitter.first) / emitter.spacing);
    }
    const Launcher launcher{emitter, happening, axes_for(emitter, happening, lens),
                            static_cast<int>(wanted + random.unit()), random};
    if (launcher.count == 0) {
        return;
    }
    Launcher::Seat seat = launcher.seat_at(0);
    for (int index = 0; index < launcher.count; ++index) {
        const Launcher::Seat next = launcher.seat_at(index + 1);
        particles.push_back(launcher.launch(index, seat, next));
        put_aboard(particles.back(), happening, lens);
        seat = next;
    }
}

} // namespace kheper
