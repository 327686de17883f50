#pragma once

#include "app/controls.hpp"
#include "app/session_view.hpp"
#include "app/trace_file.hpp"
#include "replay/tick_clock.hpp"

namespace kheper {

/// A run being played back. One that does not verify is shown as its ghost, followed by the camera.
class ReplayController {
public:
    /// Restarts `view`, which must be at the run's config and outlive this.
    ReplayController(SessionView& view, std::shared_ptr<const Run> run, const Settings& settings, TraceFile& trace);

    void handle(const Input& input, const Vec2& canvas_size);
    void update(double seconds);
    const Scene& compose(Canvas* hud, const KeyLabels& keys, InputDevice device);
    void release_keys();

    [[nodiscard]] bool can_take_over() const {
        return plays_ && run_->recording.heroes == 1 && !view_.session().is_over();
    }
    [[nodiscard]] bool is_moving() const { return !is_paused_ && !is_scrubbing_ && clock() < run_->ticks; }
    [[nodiscard]] bool wants_mouse() const { return free_eye_.has_value(); }
    /// Why it does not verify, or nothing.
    [[nodiscard]] const std::string& doubt() const { return doubt_; }

private:
    [[nodiscard]] Ticks clock() const { return view_.session().clock(); }
    bool obey_key(const std::string& key, bool is_repeat);
    void seek(Ticks to);
    void watch_hero(int hero);
    void leave_fallen_hero();
    void fly(double seconds);
    [[nodiscard]] ViewOptions view_options() const;
    [[nodiscard]] ViewOptions behind_ghost(double blend) const;

    SessionView& view_;
    std::shared_ptr<const Run> run_;
    std::vector<Command> own_commands_; ///< Of the hero who is watched.
    const Settings& settings_;
    TraceFile& trace_;
    Ticks traced_to_ = 0; ///< Each tick is traced once, however often it is seen.
    std::string doubt_;
    bool plays_ = false; ///< Otherwise it is only a ghost.
    std::string notice_;
    Controls controls_; ///< Of the free camera.
    TickClock clock_;
    double pace_ = 1;
    bool is_paused_ = false;
    bool is_scrubbing_ = false;
    std::optional<Ticks> scrubbed_to_; ///< Sought once a frame, however often the mouse reports.
    bool shows_keys_ = true;
    bool shows_help_ = true;
    std::optional<Vec3> free_eye_;
};

} // namespace kheper
