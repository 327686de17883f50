#include "present/figures.hpp"

#include "present/body_sheen.hpp"
#include "present/projectile_figures.hpp"

namespace kheper {

void Figures::follow() {
    const World& world = viewer_.world();
    std::erase_if(figures_, [&](const Figure& figure) { return world.find(figure.id()) == nullptr; });
    // In a rewind the dead come back, anywhere in the list.
    for (auto figure = figures_.begin(); const Body& body : world.bodies) {
        if (figure == figures_.end() || figure->id() != body.id) {
            figure = figures_.emplace(figure, body, viewer_, rigs_);
        }
        (figure++)->follow(body);
    }
    for (const Event& event : viewer_.events()) {
        if (const Figure* figure = find(event.body)) {
            figures_[figure - figures_.data()].hear(event, world.bodies[figure - figures_.data()]);
        }
        const auto* hack = event.get_if<payload::HackStart>();
        if (const Figure* figure = hack != nullptr ? find(hack->target) : nullptr) {
            figures_[figure - figures_.data()].be_taken();
        }
    }
}

const Figure* Figures::find(BodyId id) const {
    const auto found = std::ranges::lower_bound(figures_, id, {}, &Figure::id);
    return found != figures_.end() && found->id() == id ? &*found : nullptr;
}

void Figures::add_to(Scene& scene, double blend, BodyId unseen, bool flashes) const {
    const World& world = viewer_.world();
    for (std::size_t index = 0; index < figures_.size(); ++index) {
        const Figure& figure = figures_[index];
        const Body& body = world.bodies[index];
        if (body.id == unseen || (!body.alive() && !viewer_.is_in(body.id))) {
            continue;
        }
        // A hack's camera ends inside its target, whose inner faces are not to be seen.
        constexpr double too_near = 6;
        if (body.id == viewer_.player().hack.flight.target &&
            box_of(body.id, blend).grown(too_near).contains({scene.camera.eye, scene.camera.eye})) {
            continue;
        }
        figure.add_to(scene, scene.solids, blend, sheen_of(body, figure, viewer_, flashes));
        if (figure.warning() > 0.02) {
            // It grows with distance, so that a far warning is still seen.
            const glm::vec3 muzzle = figure.muzzle();
            const double radius = figure.warning() * (6 + glm::distance(muzzle, scene.camera.eye) / 70);
            scene.sparks.push_back({muzzle, muzzle, static_cast<float>(radius), colour_of(body.id, viewer_, 7)});
        }
    }
}

Box Figures::box_of(BodyId id, double blend) const {
    const Figure* figure = find(id);
    if (figure == nullptr) {
        return {};
    }
    return kheper::box_of(*viewer_.world().find(id), viewer_.defs()).moved(figure->feet(blend) - figure->feet(1));
}

Vec3 Figures::muzzle_of(BodyId id) const {
    const Figure* figure = find(id);
    return figure == nullptr ? Vec3{} : figure->muzzle();
}

} // namespace kheper
