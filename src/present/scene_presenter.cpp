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

ScenePresenter::ScenePresenter(const Viewer& viewer, const MaterialPainter& painter, const ModelLibrary& models,
                               const Cache& cache)
    : viewer_(viewer), rigs_(viewer.defs(), models), scenery_(viewer.level(), viewer.defs(), painter, cache),
      figures_(viewer, rigs_), viewpoint_(viewer), hands_(viewer, rigs_), effects_(viewer, figures_),
      projectiles_(viewer, rigs_, figures_), props_(viewer, rigs_), debris_(viewer, rigs_, figures_),
      decals_(viewer, scenery_.lighting().tracer()), ghost_(viewer, rigs_), board_(viewer), auras_(viewer, figures_),
      tells_(viewer, figures_) {
    rigs_.prepare(models_in(viewer.level(), viewer.defs(), viewer.body().def));
    cut();
}

void ScenePresenter::forget() {
    figures_.forget();
    effects_.forget();
    debris_.forget();
    decals_.forget();
    ghost_.forget();
    auras_.forget();
    tells_.forget();
    scenery_.forget();
    hand_light_ = {};
    viewpoint_.cut();
}

void ScenePresenter::follow_backward() {
    effects_.forget();
    debris_.forget();
    decals_.forget();
    auras_.forget();
    tells_.forget();
    follow();
}

void ScenePresenter::cut() {
    forget();
    follow();
}

void ScenePresenter::follow() {
    const Events& events = viewer_.events();
    const auto sets_world_back = [](const Event& event) {
        return event.type == Event::Type::respawn && event.as<payload::Respawn>().is_with_world;
    };
    if (std::ranges::any_of(events, sets_world_back)) {
        forget();
    }
    debris_.follow();
    figures_.follow();
    viewpoint_.follow(view_options_);
    hands_.follow(view_options_.comforts);
    Camera lens = viewpoint_.camera({.aim = viewer_.body().command.aim(),
                                     .field_of_view = view_options_.field_of_view,
                                     .is_third_person = view_options_.is_third_person});
    lens.eye = view_options_.free_eye.value_or(Vec3{lens.eye});
    // A shot leaves from where the gun was before it kicked.
    effects_.follow(lens, is_within_player() ? std::optional(hands_.places(lens, 0)) : std::nullopt);
    decals_.follow();
    props_.follow();
    ghost_.follow();
    auras_.follow();
    tells_.follow();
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
    const double blend = view_options_.blend = viewer_.is_over() ? 1 : view_options.blend;
    const double lag = (1 - blend) * tick_seconds;
    scene_.clear_lists();
    scene_.time = static_cast<float>(to_seconds(viewer_.clock()) - lag);
    scene_.camera = viewpoint_.camera(view_options_);
    if (view_options.free_eye) {
        scene_.camera.eye = *view_options.free_eye;
        scene_.camera.forward = axes_of(view_options.aim).forward;
        scene_.camera.above = axes_of(view_options.aim).above;
    }
    if (is_within_player()) {
        hands_.add_to(scene_, blend);
    }
    const bool shows_player = view_options.free_eye ? view_options.shows_player
                                                    : distance(viewpoint_.eye(blend), Vec3{scene_.camera.eye}) >
                                                          body_fills_view * viewer_.defs()[viewer_.body().def].scale;
    const BodyId unseen = shows_player ? BodyId::none : viewer_.player().body;
    const bool flashes = view_options.comforts.flashes;
    scene_.murk = murk_of(viewer_.level().liquids.contents_at(scene_.camera.eye), viewer_.defs());
    scenery_.add_to(scene_, viewer_.world(), lag);
    decals_.add_to(scene_, figures_, blend);
    figures_.add_to(scene_, blend, unseen, flashes);
    auras_.add_to(scene_, blend, unseen);
    tells_.add_to(scene_, blend);
    props_.add_to(scene_, lag);
    projectiles_.add_to(scene_, lag,
                        is_within_player() ? std::optional(hands_.places(scene_.camera, blend)) : std::nullopt);
    debris_.add_to(scene_, lag, flashes);
    ghost_.add_to(scene_, lag);
    effects_.add_to(scene_, lag, flashes);
    if (view_options.free_eye) {
        scene_.tunnel = {}; // This camera does not fly with the hack.
    }
    board_.add_to(scene_, lag, flashes);
    light_models();
    return scene_;
}

} // namespace kheper
