#include "app/play.hpp"

#include "ui/prompt.hpp"

namespace kheper {

Play::Play(Session session, const Studio& studio, const Settings& settings, TraceFile& trace)
    : settings_(settings), trace_(trace), stage_(std::move(session), studio), controls_(settings) {
    controls_.set_aim(stage_.session().player().command.aim());
}

bool Play::is_restart(const Input& input) const {
    return input.type == Input::Type::press && controls_.is_bound("restart", input.key);
}

void Play::handle(const Input& input) {
    if (is_restart(input)) {
        restart();
    } else {
        controls_.handle(input);
    }
}

void Play::restart() {
    stage_.restart();
    controls_.set_aim(session().player().command.aim());
}

void Play::retry() {
    Command command;
    command.buttons.add(Button::retry);
    tick(command);
}

void Play::tick(const Command& command) {
    stage_.advance(command);
    trace_.add_tick(session());
    // The world has turned the player, and the mouse goes on from there.
    const auto turns_player = [&](const Event& event) {
        return event.body == session().world().player &&
               (event.type == Event::Type::teleport || event.type == Event::Type::respawn);
    };
    if (std::ranges::any_of(session().events(), turns_player)) {
        controls_.set_aim(session().player().command.aim());
    }
}

void Play::update(double seconds) {
    // The view stops where the neck does, so that the crosshair is always where shots go.
    const Body& player = session().player();
    controls_.set_aim(within_neck(controls_.aim(), player.facing, session().defs()[player.def].neck));
    // The first tick waits for the first key.
    if (session().attempt().clock == 0 && !controls_.wants_to_act()) {
        return;
    }
    for (Ticks due = clock_.advance(seconds); due > 0 && !session().is_over(); --due) {
        tick(controls_.next_command());
    }
    trace_.flush();
}

const Scene& Play::compose(Canvas* hud, const KeyLabels& keys) {
    const Scene& scene =
        stage_.compose({.blend = clock_.blend(), .aim = controls_.aim(), .field_of_view = settings_.field_of_view});
    if (hud != nullptr) {
        stage_.draw_hud(*hud, scene, clock_.blend(), keys);
        if (session().attempt().clock == 0) {
            draw_prompt(*hud, hud->size().y - 250,
                        "{forward} {left} {back} {right} to run. The clock starts when you do", keys, 1);
        }
    }
    return scene;
}

} // namespace kheper
