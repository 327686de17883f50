#include "app/replay_controller.hpp"

#include "replay/verify.hpp"
#include "sim/space.hpp"
#include "ui/replay_panel.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

/// A press of one tick glows for a tenth of a second.
std::array<double, button_count> heat_of_buttons(std::span<const Command> played) {
    constexpr int afterglow = ticks_per_second / 10;
    std::array<double, button_count> heat{};
    for (int age = std::min(afterglow, static_cast<int>(played.size())) - 1; age >= 0; --age) {
        for (int button = 0; button < button_count; ++button) {
            if (played[played.size() - 1 - age].buttons.has(static_cast<Button>(button))) {
                heat[button] = age == 0 ? 1 : 0.5 - 0.5 * age / afterglow;
            }
        }
    }
    return heat;
}

/// The key that a pad's button stands for here.
std::string as_key(const std::string& input) {
    static const std::map<std::string, std::string> keys{
        {"Pad A", "Space"},   {"Pad Left", "Left"}, {"Pad Right", "Right"}, {"Pad Up", "Up"},
        {"Pad Down", "Down"}, {"Pad LB", ","},      {"Pad RB", "."},        {"Pad Back", "Home"},
        {"Pad Y", "F"},       {"Pad LT", "K"},      {"Pad RT", "H"}};
    return keys.contains(input) ? keys.at(input) : input;
}

} // namespace

ReplayController::ReplayController(SessionView& view, std::shared_ptr<const Run> run, const Settings& settings,
                                   TraceFile& trace)
    : view_(view), run_(std::move(run)), own_commands_(run_->recording.commands_of(0)), settings_(settings),
      trace_(trace), controls_(settings, view.session().mode()) {
    Session trial(view.session().config());
    const Verdict verdict = verify(*run_, trial);
    doubt_ = verdict.cause;
    plays_ = verdict.plays();
    view_.set_viewer(0);
    view_.restart();
    for (const std::string& mark : run_->marks) {
        view_.mark(mark);
    }
    if (verdict && run_->recording.heroes > 1) {
        watch_hero(0);
    } else if (verdict.kind == Verdict::Kind::mislabelled) {
        notice_ = "This run names another body, difficulty or set of mods than it is shown with";
    } else if (!verdict) {
        notice_ = verdict.kind == Verdict::Kind::differs ? "This run does not verify. Only its ghost is shown"
                                                         : "Set under other rules. Only its ghost is shown";
        view_.race({.run = run_});
    }
}

void ReplayController::watch_hero(int hero) {
    view_.set_viewer(hero);
    own_commands_ = run_->recording.commands_of(hero);
    notice_ = fmt::format("Player {} of {}. N shows the next", hero + 1, run_->recording.heroes);
}

/// With one life each, there is no more to see of a hero who has fallen.
void ReplayController::leave_fallen_hero() {
    const World& world = view_.session().world();
    const auto living =
        std::ranges::find_if(world.heroes(), [&](const Player& hero) { return world.body_of(hero).alive(); });
    if (!view_.viewer().body().alive() && living != world.heroes().end()) {
        watch_hero(static_cast<int>(living - world.heroes().begin()));
    }
}

void ReplayController::release_keys() {
    controls_.release_all();
    is_scrubbing_ = false;
}

void ReplayController::seek(Ticks to) {
    static const Recording nothing;
    view_.seek(std::clamp(to, 0, run_->ticks), plays_ ? run_->recording : nothing, [&] {
        if (plays_ && clock() > traced_to_) {
            traced_to_ = clock();
            trace_.add_tick(view_.session());
        }
    });
    trace_.flush();
    leave_fallen_hero();
    view_.hud().drop_prompt(); // It would name keys that mean something else here.
}

bool ReplayController::obey_key(const std::string& key, bool is_repeat) {
    constexpr Ticks leap = 2 * ticks_per_second;
    const int sign = key == "Left" || key == "," || key == "Down" ? -1 : 1;
    if (key == "Left" || key == "Right") {
        seek(clock() + sign * leap);
    } else if (key == "," || key == ".") {
        is_paused_ = true;
        seek(clock() + sign);
    } else if (is_repeat) {
        return true;
    } else if (key == "Up" || key == "Down") {
        pace_ = std::clamp(std::ldexp(pace_, sign), 1.0 / 16, 8.0);
    } else if (key == "Home" || (key == "Space" && clock() == run_->ticks)) {
        seek(0);
        is_paused_ = is_paused_ && key == "Home";
    } else if (key == "Space") {
        is_paused_ = !is_paused_;
    } else if (key == "F") {
        const ViewOptions now = view_options();
        const Vec3 eye = now.free_eye.value_or(eye_of(view_.viewer().body(), view_.session().defs()));
        controls_.set_aim(now.aim);
        free_eye_ = free_eye_ ? std::nullopt : std::optional(eye - heading_of(now.aim.yaw) * 96.0 + up * 16.0);
    } else if (key == "N" && plays_ && run_->recording.heroes > 1) {
        watch_hero((view_.viewer().hero() + 1) % run_->recording.heroes);
    } else if (key == "K") {
        shows_keys_ = !shows_keys_;
    } else if (key == "H") {
        shows_help_ = !shows_help_;
    } else {
        return false;
    }
    return true;
}

void ReplayController::handle(const Input& input, const Vec2& canvas_size) {
    const bool is_press = input.type == Input::Type::press;
    if ((is_press || input.type == Input::Type::repeat) && obey_key(as_key(input.shortcut()), !is_press)) {
        return;
    }
    controls_.handle(input);
    if (input.key == "Mouse Left") {
        is_scrubbing_ = is_press && !free_eye_ && is_on_replay_bar(input.pointer * canvas_size, canvas_size);
    }
    if (is_scrubbing_ && (input.key == "Mouse Left" || input.type == Input::Type::motion)) {
        scrubbed_to_ = static_cast<Ticks>(share_of_replay_bar(input.pointer * canvas_size, canvas_size) * run_->ticks);
    }
}

void ReplayController::fly(double seconds) {
    controls_.turn(seconds);
    const Vec3 flight = controls_.next_flight(seconds);
    if (free_eye_) {
        *free_eye_ += flight;
    }
}

void ReplayController::update(double seconds) {
    fly(seconds);
    if (const auto tick = std::exchange(scrubbed_to_, std::nullopt)) {
        seek(*tick);
    } else if (!is_paused_ && !is_scrubbing_) {
        seek(clock() + clock_.advance(seconds, pace_));
    }
}

ViewOptions ReplayController::behind_ghost(double blend) const {
    const Session& session = view_.session();
    const GhostPose runner = run_->recording.track.pose_at(clock() - 1 + blend);
    const Aim aim{runner.aim.yaw, -12};
    const Vec3 head = runner.feet + up * 24.0;
    const Vec3 back = up * 40.0 - axes_of(aim).forward * 230.0;
    const Touch wall = sweep_level(session.level(), session.world(), Box{head, head}.grown(8), back);
    ViewOptions view_options = view_options_of(settings_, view_.viewer(), aim, blend);
    view_options.free_eye = session.mode().is_side_on() ? head : head + back * (wall.machine >= 0 ? 1 : wall.fraction);
    view_options.shows_player = false;
    return view_options;
}

ViewOptions ReplayController::view_options() const {
    const double blend = is_moving() ? clock_.blend() : 1;
    if (free_eye_) {
        ViewOptions view_options = view_options_of(settings_, view_.viewer(), controls_.aim(), blend);
        view_options.free_eye = free_eye_;
        view_options.shows_player = plays_;
        return view_options;
    }
    if (!plays_) {
        return behind_ghost(blend);
    }
    const Aim to = view_.viewer().body().head;
    const Aim from = clock() >= 2 ? run_->recording.commands_at(clock() - 2)[view_.viewer().hero()].aim() : to;
    return view_options_of(
        settings_, view_.viewer(),
        {to.yaw + wrap_degrees(from.yaw - to.yaw) * (1 - blend), glm::mix(from.pitch, to.pitch, blend)}, blend);
}

const Scene& ReplayController::compose(Canvas* hud, const KeyLabels& keys, InputDevice device) {
    const ViewOptions view = view_options();
    const Scene& scene = view_.compose(view);
    if (hud == nullptr) {
        return scene;
    }
    if (!view.free_eye) {
        view_.draw_hud(*hud, scene, view.blend, keys);
    }
    hud->unframe();
    const std::span<const Command> commands = own_commands_;
    if (const auto played = commands.first(std::min<std::size_t>(clock(), commands.size())); shows_keys_) {
        draw_key_display(*hud, played.empty() ? Vec2{} : played.back().stick(), heat_of_buttons(played));
    }
    draw_replay_bar(*hud, {clock(), run_->ticks, run_->splits, pace_, is_paused_, can_take_over(), shows_help_,
                           device == InputDevice::pad, notice_});
    return scene;
}

} // namespace kheper
