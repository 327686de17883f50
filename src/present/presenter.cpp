#include "present/presenter.hpp"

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

Presenter::Presenter(const Session& session, const Patterns& patterns)
    : session_(session), rigs_(session.defs()), scenery_(session.level(), session.defs(), patterns),
      figures_(session, rigs_), viewpoint_(session), hands_(session, rigs_), effects_(session, figures_),
      ordnance_(session, rigs_, figures_), props_(session, rigs_), debris_(session, rigs_), ghost_(session, rigs_) {
    cut();
}

void Presenter::forget() {
    figures_.forget();
    effects_.forget();
    debris_.forget();
    ghost_.forget();
    viewpoint_.cut();
}

void Presenter::follow_backward() {
    effects_.forget();
    debris_.forget();
    follow();
}

void Presenter::cut() {
    forget();
    follow();
}

void Presenter::follow() {
    const Events& events = session_.events();
    if (std::ranges::count(events, Event::Type::respawn, &Event::type) > 0) {
        forget();
    }
    figures_.follow();
    viewpoint_.follow();
    hands_.follow();
    effects_.follow(hands_.places(viewpoint_.camera(1, session_.player().command.aim(), field_of_view_), 1));
    props_.follow();
    debris_.follow();
    ghost_.follow();
}

const Scene& Presenter::compose(const Outlook& outlook) {
    // Once the run is over, nothing moves between ticks.
    const double blend = session_.is_over() ? 1 : outlook.blend;
    const double lag = (1 - blend) * tick_seconds;
    field_of_view_ = outlook.field_of_view;
    scene_.clear_lists();
    scene_.time = static_cast<float>(to_seconds(session_.attempt().clock) - lag);
    scene_.camera = viewpoint_.camera(blend, outlook.aim, outlook.field_of_view);
    if (outlook.free_eye) {
        scene_.camera.eye = *outlook.free_eye;
        scene_.camera.forward = axes_of(outlook.aim).forward;
        scene_.camera.above = axes_of(outlook.aim).above;
    } else {
        hands_.add_to(scene_, blend);
    }
    scene_.murk = murk_of(session_.level().liquids.contents_at(scene_.camera.eye), session_.defs());
    scenery_.add_to(scene_, session_.world(), lag);
    figures_.add_to(scene_, blend, outlook.free_eye && outlook.shows_player ? BodyId::none : session_.world().player);
    props_.add_to(scene_, lag);
    ordnance_.add_to(scene_, lag, outlook.free_eye ? std::nullopt : std::optional(hands_.places(scene_.camera, blend)));
    debris_.add_to(scene_, lag);
    ghost_.add_to(scene_, lag);
    effects_.add_to(scene_, lag);
    return scene_;
}

} // namespace kheper
