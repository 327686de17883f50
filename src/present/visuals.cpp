#include "present/visuals.hpp"

#include "present/projectile_figures.hpp"
#include "present/tell.hpp"

namespace kheper {

void Visuals::follow(const Camera& lens, const std::optional<HandPlaces>& hands) {
    if (defs_ != viewer_.config().defs) {
        forget();
        defs_ = viewer_.config().defs;
        by_occasion_ = defs_->rules.visuals;
        by_occasion_.resize(occasion_texts.size());
        for (std::size_t index = 0; index < by_occasion_.size(); ++index) {
            if (!by_occasion_[index]) {
                by_occasion_[index] = defs_->table<VisualDef>().find(occasion_texts[index].name);
            }
        }
    }
    lens_ = lens;
    hands_ = hands;
    particles_.follow();
    screen_.follow(viewer_);
}

void Visuals::forget() {
    particles_.forget();
    screen_ = {};
}

void Visuals::add_to(Scene& scene, double lag, bool flashes) const {
    particles_.add_to(scene, lag, flashes, [&](BodyId body) { return figures_.box_of(body, 1 - lag / tick_seconds); });
    screen_.add_to(scene, flashes, lag);
}

void Visuals::show(Occasion occasion, const Happening& happening, DefId<VisualDef> chosen) {
    show(chosen ? chosen : by_occasion_[static_cast<std::size_t>(occasion)], happening);
}

void Visuals::show(DefId<VisualDef> visual, const Happening& happening) {
    if (visual) {
        particles_.add((*defs_)[visual], happening, lens_);
        screen_.add((*defs_)[visual].screen, happening);
    }
}

Happening Visuals::by(BodyId owner, const Vec3& place, WeaponId weapon) const {
    Happening happening{.place = place,
                        .body = owner,
                        .is_own = viewer_.is_in(owner),
                        .is_first_person = hands_.has_value() && viewer_.is_in(owner),
                        .is_hostile = is_hostile(owner, viewer_)};
    if (const Body* body = viewer_.world().find(owner)) {
        happening.velocity = body->motion.velocity;
    }
    if (weapon) {
        happening.fuel = viewer_.defs()[weapon].look.colour;
        happening.weapon = happening.fuel;
    }
    return happening;
}

std::optional<Happening> Visuals::on(BodyId body) const {
    const Box box = figures_.box_of(body, 1);
    if (box.empty()) {
        return std::nullopt;
    }
    Happening happening = by(body, box.centre());
    happening.extent = box.size();
    happening.direction = axes_of(aim_of(*viewer_.world().find(body))).forward;
    return happening;
}

Vec3 Visuals::source_of(BodyId body, WeaponId weapon) const {
    if (hands_ && viewer_.is_in(body)) {
        return weapon.rack == WeaponId::Rack::gun ? hands_->muzzle : hands_->palm;
    }
    return figures_.muzzle_of(body);
}

} // namespace kheper
