#include "app/stage.hpp"

#include "platform/folders.hpp"
#include "present/frieze/mural.hpp"
#include "sim/carry_over.hpp"

namespace kheper {
namespace {

std::unique_ptr<Portrayal> portrayal_of(const Session& session, const Studio& studio) {
    if (session.level().mode == Mode::frieze) {
        return std::make_unique<Mural>(session, studio.patterns);
    }
    return std::make_unique<Presenter>(session, studio.patterns, cache_folder());
}

} // namespace

Stage::Stage(Venue venue, const Studio& studio, const Settings& settings)
    : studio_(studio), settings_(settings), session_(std::move(venue)), portrayed_(session_.venue()),
      portrayal_(portrayal_of(session_, studio)),
      sound_(studio.mixer != nullptr ? std::make_unique<Soundscape>(session_, *studio.mixer) : nullptr) {}

void Stage::set_options(const StartOptions& options) {
    const Venue& venue = session_.venue();
    session_ = Session(Venue(venue.level, venue.defs, options, venue.mods));
    cut();
}

void Stage::revise(const Revision& revision) {
    const Venue& next = revision.venue;
    Session before = std::exchange(session_, Session(next));
    if (before.clock() > 0 || before.timeline().is_spliced) {
        session_.load(before.timeline());
        session_.splice(next, carried_over(before.attempt(), {before.level(), before.defs()}, {*next.level, *next.defs},
                                           next.options));
    }
    if (revision.has_new_look) {
        Result<std::unique_ptr<Portrayal>> made = catching([&] { return portrayal_of(session_, studio_); });
        if (!made) {
            session_ = std::move(before);
        }
        portrayal_ = or_throw(std::move(made));
        sound_ = sound_ ? std::make_unique<Soundscape>(session_, *studio_.mixer) : nullptr;
        portrayed_ = next;
        portrayal_->show_ghost(rival_.run);
    }
    cut();
}

void Stage::splice(Attempt attempt) {
    session_.splice(session_.venue(), std::move(attempt));
    cut();
}

void Stage::keep_log(Logbook* logbook) {
    logbook_ = logbook;
    session_.time_with(logbook);
}

void Stage::advance(const Command& command) {
    session_.advance(command);
    if (logbook_ != nullptr) {
        logbook_->follow(session_);
    }
    portrayal_->follow();
    hud_.follow();
    for (const Event& event : session_.events()) {
        if (const std::optional<HudCue> cue = cue_for(event, session_)) {
            hud_.hear(*cue);
        }
    }
    score_hud_.follow(session_);
    if (sound_) {
        sound_->follow();
    }
}

void Stage::hush() {
    if (sound_) {
        sound_->cut();
    }
}

void Stage::cut() {
    portrayal_->cut();
    hush();
    score_hud_ = {};
    hud_ = {};
}

void Stage::load(Timeline saved) {
    session_.load(std::move(saved));
    cut();
}

void Stage::wind_back(Ticks ticks) {
    session_.rewind_to(session_.clock() - ticks);
    portrayal_->follow_backward();
    score_hud_ = {};
    hush();
    hud_ = {};
}

void Stage::seek(Ticks clock, std::span<const Command> commands, const std::function<void()>& after_tick) {
    const auto next = [&] { return session_.clock() < std::ssize(commands) ? commands[session_.clock()] : Command{}; };
    const auto tell = [&] { after_tick ? after_tick() : void(); };
    // The last stretch is played in view, so that smoke, strides and notices are as they would have been.
    constexpr Ticks run_up = ticks_per_second;
    const bool leaps = clock < session_.clock() || clock > session_.clock() + run_up;
    if (leaps) {
        session_.rewind_to(clock - run_up);
        while (session_.clock() < clock - run_up && !session_.is_over()) {
            session_.advance(next());
            tell();
        }
        cut();
    }
    while (session_.clock() < clock && !session_.is_over()) {
        advance(next());
        tell();
    }
    if (leaps) {
        hush();
    }
}

void Stage::race(Rival rival) {
    rival_ = std::move(rival);
    portrayal_->show_ghost(rival_.run);
}

void Stage::draw_hud(Canvas& canvas, const Scene& scene, double blend, const KeyLabels& keys) const {
    HudView view =
        view_of(session_, portrayal_->figures(), scene.camera, canvas.whole_size().x / canvas.whole_size().y, blend);
    view.speed = settings_.speedometer ? view.speed : std::nullopt;
    canvas.frame(settings_.hud_scale);
    hud_.draw(canvas, view, keys);
    const Rival none;
    draw_race(canvas, race_view_of(session_, session_.level().survival ? none : rival_));
    if (session_.level().survival) {
        score_hud_.draw(canvas, session_, scene.camera);
    }
}

} // namespace kheper
