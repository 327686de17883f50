#include "present/scene_presenter.hpp"

#include "present/light.hpp"

namespace kheper {
namespace {

glm::vec4 murk_of(Contents liquid, const Defs& defs) {
    if (liquid == contents::air) {
        return {};
    }
    const RulesDef::Materials& materials = defs.rules.materials;
    const DefId<MaterialDef> clear = (liquid & contents::slime) != 0 ? materials.slime : materials.water;
    const MaterialDef::Look& look = defs[(liquid & contents::lava) != 0 ? materials.lava : clear].look;
    return {linear(look.colour, 0.6), look.opacity / 250};
}

} // namespace

ScenePresenter::ScenePresenter(const Session& session, const Patterns& patterns, const Path& cache)
    : session_(session), rigs_(session.defs()), scenery_(session.level(), session.defs(), patterns, cache),
      figures_(session, rigs_), viewpoint_(session), hands_(session, rigs_), effects_(session, figures_),
      projectiles_(session, rigs_, figures_), props_(session, rigs_), debris_(session, rigs_),
      decals_(session, scenery_.lighting().tracer()), ghost_(session, rigs_), board_(session, figures_) {
    cut();
}

void ScenePresenter::forget() {
    figures_.forget();
    effects_.forget();
    debris_.forget();
    decals_.forget();
    ghost_.forget();
    board_.forget();
    scenery_.forget();
    hand_light_ = {};
    viewpoint_.cut();
}

void ScenePresenter::follow_backward() {
    effects_.forget();
    debris_.forget();
    decals_.forget();
    board_.forget();
    follow();
}

void ScenePresenter::cut() {
    forget();
    follow();
}

void ScenePresenter::follow() {
    const Events& events = session_.events();
    if (std::ranges::count(events, Event::Type::respawn, &Event::type) > 0) {
        forget();
    }
    figures_.follow();
    viewpoint_.follow(view_options_);
    hands_.follow(view_options_.comforts);
    const Camera lens =
        viewpoint_.camera({.aim = session_.player().command.aim(), .field_of_view = view_options_.field_of_view});
    const Vec3 muzzle = figures_.muzzle_of(session_.world().player);
    effects_.follow(is_within_player() ? hands_.places(lens, 1) : HandPlaces{muzzle, muzzle});
    decals_.follow();
    props_.follow();
    debris_.follow();
    ghost_.follow();
    board_.follow();
}

void ScenePresenter::light_models() {
    const Lighting& lighting = scenery_.lighting();
    for (Draw& draw : scene_.solids) {
        draw.light = lighting.light_at(draw.bounds.centre);
    }
    const glm::dvec4 here = lighting.light_at(scene_.camera.eye);
    hand_light_ = hand_light_ == glm::dvec4{} ? here : glm::mix(hand_light_, here, 0.25);
    for (Draw& draw : scene_.held) {
        draw.light = hand_light_;
    }
}

const Scene& ScenePresenter::compose(const ViewOptions& view_options) {
    constexpr double body_fills_view = 44; // Units from the head, within which a third-person camera sees past it.
    view_options_ = view_options;
    // Once the run is over, nothing moves between ticks.
    const double blend = view_options_.blend = session_.is_over() ? 1 : view_options.blend;
    const double lag = (1 - blend) * tick_seconds;
    scene_.clear_lists();
    scene_.time = static_cast<float>(to_seconds(session_.clock()) - lag);
    scene_.camera = viewpoint_.camera(view_options_);
    if (view_options.free_eye) {
        scene_.camera.eye = *view_options.free_eye;
        scene_.camera.forward = axes_of(view_options.aim).forward;
        scene_.camera.above = axes_of(view_options.aim).above;
    }
    if (is_within_player()) {
        hands_.add_to(scene_, blend);
    }
    const bool shows_player = view_options.free_eye
                                  ? view_options.shows_player
                                  : distance(viewpoint_.eye(blend), Vec3{scene_.camera.eye}) > body_fills_view;
    scene_.murk = murk_of(session_.level().liquids.contents_at(scene_.camera.eye), session_.defs());
    scenery_.add_to(scene_, session_.world(), lag);
    figures_.add_to(scene_, blend, shows_player ? BodyId::none : session_.world().player);
    props_.add_to(scene_, lag);
    projectiles_.add_to(scene_, lag,
                        is_within_player() ? std::optional(hands_.places(scene_.camera, blend)) : std::nullopt);
    debris_.add_to(scene_, lag);
    decals_.add_to(scene_, figures_, blend);
    ghost_.add_to(scene_, lag);
    effects_.add_to(scene_, lag, view_options.comforts.flashes);
    board_.add_to(scene_, lag, view_options.comforts.flashes);
    light_models();
    return scene_;
}

} // namespace kheper
