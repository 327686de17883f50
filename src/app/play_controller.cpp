#include "app/play_controller.hpp"

#include "present/shoulder.hpp"
#include "sim/modes/survival/survival.hpp"
#include "ui/prompt.hpp"

#include <fmt/core.h>

namespace kheper {

PlayController::PlayController(SessionView& view, const Settings& settings, TraceFile& trace)
    : view_(view), settings_(settings), trace_(trace), controls_(settings, view.session().mode()) {
    await_player();
}

bool PlayController::is_pressed(std::string_view action, const Input& input) const {
    return input.type == Input::Type::press && controls_.is_bound(action, input.key);
}

void PlayController::handle(const Input& input) {
    if (is_pressed("save_state", input)) {
        saved_ = session().timeline();
        say("State saved. {load_state} comes back here, for practice");
    } else if (is_pressed("slow_time", input)) {
        pace_ = pace_ > 0.25 ? pace_ / 2 : 1;
        say(pace_ < 1 ? fmt::format("Time runs at ×{:g}, for practice", pace_) : "Full speed");
    } else {
        controls_.handle(input);
    }
}

void PlayController::say(std::string notice) {
    notice_ = std::move(notice);
    notice_left_ = 2.5;
}

void PlayController::await_player() {
    is_waiting_ = true;
    controls_.set_aim(session().player_body().command.aim());
}

void PlayController::restart() {
    view_.restart();
    await_player();
}

void PlayController::load_state() {
    // One saved at another difficulty, or with another seed, is of another config.
    if (!saved_ || saved_->fingerprint != session().config().fingerprint ||
        saved_->attempt.world.seed != session().world().seed) {
        say("No state is saved. {save_state} saves one");
        return;
    }
    view_.load(*saved_);
    view_.mark("practice");
    await_player();
}

void PlayController::take_over() {
    saved_ = session().timeline();
    say("Yours from here. {load_state} comes back to this moment");
    await_player();
}

void PlayController::retry() {
    Command command;
    command.buttons.add(Button::retry);
    tick(command);
}

void PlayController::buy(ShortName upgrade) {
    Command command{.buy = upgrade};
    command.set_aim(session().player_body().command.aim());
    tick(command);
}

void PlayController::retire() {
    while (!session().is_over()) {
        buy({});
    }
}

void PlayController::obey(const TimeControls& time_controls, bool is_practice) {
    if (time_controls.flies != time_controls_.flies) {
        free_eye_ =
            time_controls.flies ? std::optional(eye_of(session().player_body(), session().defs())) : std::nullopt;
        controls_.set_aim(session().player_body().command.aim());
    }
    is_waiting_ = is_waiting_ && (time_controls.is_paused || !time_controls_.is_paused);
    time_controls_ = time_controls;
    is_practice_ = is_practice;
}

void PlayController::step(Ticks ticks) {
    if (ticks < 0) {
        view_.mark("practice");
        view_.wind_back(-ticks);
        controls_.set_aim(free_eye_ ? controls_.aim() : session().player_body().command.aim());
    }
    for (; ticks > 0; --ticks) {
        tick(next_command());
    }
}

void PlayController::go_on_from(Attempt attempt) {
    view_.splice(std::move(attempt));
    is_waiting_ = false;
}

Command PlayController::next_command() {
    if (source_) {
        return source_(session());
    }
    if (free_eye_) {
        Command still;
        still.set_aim(session().player_body().command.aim());
        return still;
    }
    const Command command = controls_.next_command();
    return is_third_person(settings_, session()) ? through_crosshair(command, controls_.aim(), session()) : command;
}

void PlayController::tick(const Command& command) {
    played_.ticks += session().is_over() ? 0 : 1;
    if (pace_ < 1 || is_practice_) {
        view_.mark("practice");
    }
    if (settings_.game_speed < 1) {
        view_.mark("assisted");
    }
    const int deaths = session().attempt().deaths;
    view_.advance(command);
    played_.deaths += session().attempt().deaths - deaths;
    rumble_.add(rumble_of(session()));
    end_spent_toggles();
    trace_.add_tick(session());
    if (const Level& level = session().level(); session().mode().is_for_score() && session().mode().has_shop) {
        // A moment into the rest, when the last drops have flown in.
        const Ticks rest = session().defs()[level.rooms[arena_room].waves].rest;
        is_called_to_shop_ =
            rest > 0 && session().world().rooms[arena_room].rest == rest - std::min(ticks_per_second, rest / 2);
    }
    // The world has turned the player, and the mouse goes on from there.
    const auto turns_player = [&](const Event& event) {
        return event.body == session().world().players.front().body &&
               (event.type == Event::Type::teleport || event.type == Event::Type::respawn);
    };
    if (std::ranges::any_of(session().events(), turns_player)) {
        controls_.set_aim(session().player_body().command.aim());
    }
}

void PlayController::end_spent_toggles() {
    const Body& player = session().player_body();
    // In the air, the press was a pound or the slide is over. Either way it is a tap.
    if (player.motion.move != Move::slide && player.command.buttons.has(Button::slide)) {
        controls_.unlatch("slide");
    }
    if (const WeaponId gun = player.kit.gun.def;
        !gun || session().defs()[gun].trigger.mode == WeaponDef::Trigger::Mode::single) {
        controls_.unlatch("fire");
    }
}

void PlayController::look(double seconds) {
    const Body& player = session().player_body();
    const bool is_helped = controls_.aiming_device() == InputDevice::pad || settings_.mouse_aim_assist;
    const Vec3 eye = eye_of(player, session().defs());
    const Vec3 from = is_third_person(settings_, session()) ? boom_from(eye, controls_.aim(), session()).shoulder : eye;
    controls_.turn(seconds,
                   assist_.help(session(), from, controls_.aim(), is_helped ? settings_.aim_assist : 0, seconds));
    // The view stops where the neck does, so that the crosshair is always where shots go.
    controls_.set_aim(within_neck(controls_.aim(), player.facing, session().defs()[player.def].neck));
}

void PlayController::rewind(double seconds) {
    rewound_for_ += seconds;
    if (const Ticks due = clock_.advance(seconds, std::min(1 + rewound_for_, 6.0)); due > 0 && session().clock() > 0) {
        view_.mark("practice");
        view_.wind_back(due);
    }
    controls_.next_command(); // What is pressed meanwhile is not saved up.
    await_player();
}

void PlayController::update(double seconds) {
    notice_left_ -= seconds;
    if (controls_.is_held("rewind")) {
        rewind(seconds);
        return;
    }
    rewound_for_ = 0;
    if (free_eye_) {
        controls_.turn(std::min(seconds, 0.1));
        *free_eye_ += controls_.next_flight(std::min(seconds, 0.25));
    } else {
        look(std::min(seconds, 0.1));
    }
    is_waiting_ = is_waiting_ && !controls_.wants_to_act() && !source_;
    for (Ticks due = is_moving() ? clock_.advance(seconds, pace_ * time_controls_.pace * settings_.game_speed) : 0;
         due > 0 && !session().is_over() && !is_called_to_shop_; --due) {
        tick(next_command());
    }
    trace_.flush();
}

void PlayController::draw_notices(Canvas& hud, const KeyLabels& keys) const {
    const double baseline =
        hud.size().y - (session().mode().is_side_on() ? 170 : 310); // Above the level's own prompts.
    if (rewound_for_ > 0) {
        draw_prompt(hud, baseline, "«  Rewinding", keys, 1);
    } else if (is_waiting_) {
        const std::string keyed = keys.contains("forward") ? "{forward} {left} {back} {right}" : "{left} {right}";
        const std::string way = keys.at("left").starts_with("Stick") ? "Push the left stick" : keyed;
        draw_prompt(hud, baseline,
                    session().clock() == 0 ? way + " to run. The clock starts when you do"
                                           : "The clock goes on when you do",
                    keys, 1);
    }
    if (notice_left_ > 0 || pace_ < 1) {
        const std::string slow = fmt::format("Slow time ×{:g}  {{slow_time}}", pace_);
        draw_prompt(hud, 300, notice_left_ > 0 ? notice_ : slow, keys, 1);
    }
}

const Scene& PlayController::compose(Canvas* hud, const KeyLabels& keys) {
    const double blend = is_moving() ? clock_.blend() : 1;
    ViewOptions view_options = view_options_of(settings_, view_.session(), controls_.aim(), blend);
    view_options.free_eye = free_eye_;
    const Scene& scene = view_.compose(view_options);
    if (hud != nullptr && !free_eye_) {
        view_.draw_hud(*hud, scene, blend, keys);
        draw_notices(*hud, keys);
    }
    return scene;
}

} // namespace kheper
