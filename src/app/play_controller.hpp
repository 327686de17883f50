#pragma once

#include "app/controls.hpp"
#include "app/profile/campaign_progress.hpp"
#include "app/session_view.hpp"
#include "app/trace_file.hpp"
#include "present/rumble.hpp"
#include "replay/tick_clock.hpp"
#include "workbench/panels/panel_state.hpp"

namespace kheper {

using CommandSource = std::function<Command(const Session&)>;

/// A level in the player's hands, in real time, with the aids to practice.
class PlayController {
public:
    /// Plays on from wherever `view` is. It must outlive this.
    PlayController(SessionView& view, const Settings& settings, TraceFile& trace);

    void handle(const Input& input);
    void update(double seconds);

    /// Draws nothing itself: returns the scene, and adds the HUD to `hud` if one is given.
    const Scene& compose(Canvas* hud, const KeyLabels& keys);

    void restart();
    void retry();
    void load_state();
    /// Each takes a tick, as any command does.
    void buy(ShortName upgrade);
    /// Lets the time pass that is left of a run that is won.
    void retire();
    /// True once in each rest, when the shop should be shown.
    bool take_call_to_shop() { return std::exchange(is_called_to_shop_, false); }
    /// Goes on from wherever a replay has left the view, which becomes the saved state.
    void take_over();
    /// Gives every command, in place of the controls. Empty for none.
    void drive_with(CommandSource source) { source_ = std::move(source); }
    PlayTime take_played() { return std::exchange(played_, {}); }

    // For the workbench.
    void obey(const TimeControls& time_controls, bool is_practice);
    /// Plays that many ticks, or rewinds if it is negative.
    void step(Ticks ticks);
    void go_on_from(Attempt attempt);
    /// After a reload. A saved state cannot outlive the definitions that it names, and the mode may have other
    /// controls.
    void follow_revision() {
        saved_.reset();
        controls_.set_mode(session().mode());
    }

    void release_keys() { controls_.release_all(); }
    /// What has built up since the last call.
    Rumble take_rumble() { return std::exchange(rumble_, {}); }

    [[nodiscard]] bool is_pressed(std::string_view action, const Input& input) const;
    [[nodiscard]] bool is_rewinding() const { return rewound_for_ > 0; }
    [[nodiscard]] bool is_moving() const { return !is_waiting_ && !time_controls_.is_paused; }
    [[nodiscard]] bool has_saved_state() const { return saved_.has_value(); }

private:
    [[nodiscard]] const Session& session() const { return view_.session(); }
    void tick(const Command& command);
    [[nodiscard]] Command next_command();
    void look(double seconds);
    void end_spent_toggles();
    void rewind(double seconds);
    /// After any leap in time, the clock waits for a key.
    void await_player();
    void say(std::string notice);
    void draw_notices(Canvas& hud, const KeyLabels& keys) const;

    SessionView& view_;
    const Settings& settings_;
    TraceFile& trace_;
    Controls controls_;
    AimAssist assist_;
    Rumble rumble_;
    TickClock clock_;
    CommandSource source_;
    TimeControls time_controls_;
    std::optional<Vec3> free_eye_;
    PlayTime played_;
    bool is_practice_ = false;
    bool is_waiting_ = true;
    bool is_called_to_shop_ = false;
    double pace_ = 1;
    double rewound_for_ = 0; ///< Seconds that the key has been down.
    std::optional<Timeline> saved_;
    std::string notice_;
    double notice_left_ = 0; ///< Seconds.
};

} // namespace kheper
