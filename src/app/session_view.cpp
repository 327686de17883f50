#include "app/session_view.hpp"

#include "platform/folders.hpp"
#include "present/frieze/painting_presenter.hpp"
#include "sim/carry_over.hpp"

namespace kheper {
namespace {

std::unique_ptr<Presenter> presenter_of(const Viewer& viewer, const RenderContext& context) {
    if (viewer.mode().is_side_on()) {
        return std::make_unique<PaintingPresenter>(viewer, context.painter);
    }
    return std::make_unique<ScenePresenter>(viewer, context.painter, context.models, level_cache());
}

} // namespace

SessionView::SessionView(SessionConfig config, const RenderContext& context, const Settings& settings, int hero)
    : context_(context), settings_(settings), session_(std::move(config)), viewer_(session_, hero),
      presented_(session_.config()), presenter_(presenter_of(viewer_, context)),
      sound_(context.mixer != nullptr ? std::make_unique<Soundscape>(viewer_, *context.mixer) : nullptr) {}

void SessionView::set_options(const StartOptions& options) {
    set_viewer(0);
    const SessionConfig& config = session_.config();
    session_ = Session(SessionConfig(config.level, config.defs, options, config.mods));
    cut();
}

void SessionView::set_viewer(int hero) {
    if (hero != viewer_.hero()) {
        viewer_ = Viewer(session_, hero);
        remake_sight_and_sound(presenter_of(viewer_, context_));
        cut();
    }
}

void SessionView::remake_sight_and_sound(std::unique_ptr<Presenter> presenter) {
    // First, since it throws for a recording that cannot be played.
    sound_ = sound_ ? std::make_unique<Soundscape>(viewer_, *context_.mixer) : nullptr;
    presenter_ = std::move(presenter);
    presented_ = session_.config();
    presenter_->show_ghost(rival_.run);
}

void SessionView::revise(const Revision& revision) {
    const SessionConfig& next = revision.config;
    Session before = std::exchange(session_, Session(next));
    if (before.clock() > 0 || before.timeline().is_spliced) {
        session_.load(before.timeline());
        session_.splice(next, carried_over(before.attempt(), {before.level(), before.defs()}, {*next.level, *next.defs},
                                           next.options));
    }
    if (revision.has_new_look) {
        const Result<void> made = catching([&] { remake_sight_and_sound(presenter_of(viewer_, context_)); });
        if (!made) {
            session_ = std::move(before);
        }
        or_throw(made);
    }
    cut();
}

void SessionView::splice(Attempt attempt) {
    session_.splice(session_.config(), std::move(attempt));
    cut();
}

void SessionView::keep_log(TickLog* tick_log) {
    tick_log_ = tick_log;
    session_.time_with(tick_log);
}

void SessionView::advance(const Command& command) {
    session_.advance(command);
    follow();
}

void SessionView::advance_all(std::span<const Command> commands) {
    session_.advance_all(commands);
    follow();
}

void SessionView::follow() {
    if (tick_log_ != nullptr) {
        tick_log_->follow(session_);
    }
    presenter_->follow();
    hud_.follow();
    for (const Event& event : session_.events()) {
        if (const std::optional<HudCue> cue = cue_for(event, viewer_)) {
            hud_.hear(*cue);
        }
    }
    score_hud_.follow(viewer_);
    if (settings_.captions) {
        captions_.follow(viewer_);
    }
    if (sound_) {
        sound_->follow();
    }
}

void SessionView::hush() {
    captions_ = {};
    if (sound_) {
        sound_->cut();
    }
}

void SessionView::cut() {
    presenter_->cut();
    hush();
    score_hud_ = {};
    hud_ = {};
}

void SessionView::load(Timeline saved) {
    session_.load(std::move(saved));
    cut();
}

void SessionView::wind_back(Ticks ticks) {
    session_.rewind_to(session_.clock() - ticks);
    presenter_->follow_backward();
    score_hud_ = {};
    hush();
    hud_ = {};
}

void SessionView::seek(Ticks clock, const Recording& recording, const std::function<void()>& after_tick) {
    const auto next = [&] {
        static constexpr std::array<Command, most_heroes> nothing{};
        return session_.clock() < recording.length() ? recording.commands_at(session_.clock())
                                                     : std::span(nothing).first(session_.world().hero_count);
    };
    const auto tell = [&] { after_tick ? after_tick() : void(); };
    // The last stretch is played in view, so that smoke, strides and notices are as they would have been.
    constexpr Ticks run_up = ticks_per_second;
    const bool leaps = clock < session_.clock() || clock > session_.clock() + run_up;
    if (leaps) {
        session_.rewind_to(clock - run_up);
        while (session_.clock() < clock - run_up && !session_.is_over()) {
            session_.advance_all(next());
            tell();
        }
        cut();
    }
    while (session_.clock() < clock && !session_.is_over()) {
        advance_all(next());
        tell();
    }
    if (leaps) {
        hush();
    }
}

void SessionView::race(Rival rival) {
    rival_ = std::move(rival);
    presenter_->show_ghost(rival_.run);
}

void SessionView::draw_hud(Canvas& canvas, const Scene& scene, double blend, const KeyLabels& keys) const {
    HudView view =
        view_of(viewer_, presenter_->figures(), scene.camera, canvas.whole_size().x / canvas.whole_size().y, blend);
    view.speed = settings_.speedometer ? view.speed : std::nullopt;
    canvas.frame(settings_.hud_scale);
    if (settings_.captions && view.shows_kit) {
        captions_.draw(canvas, scene.camera.eye, view.yaw);
    }
    hud_.draw(canvas, view, keys);
    const Rival none;
    draw_race(canvas, race_view_of(viewer_, session_.mode().is_for_score() ? none : rival_));
    if (session_.mode().is_for_score()) {
        score_hud_.draw(canvas, viewer_, scene.camera);
    }
}

} // namespace kheper
