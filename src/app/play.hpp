#pragma once

#include "app/controls.hpp"
#include "app/studio.hpp"
#include "app/trace_file.hpp"
#include "replay/tick_clock.hpp"

namespace kheper {

/// A level in the player's hands, in real time.
class Play {
public:
    Play(Session session, const Studio& studio, const Settings& settings, TraceFile& trace);

    void handle(const Input& input);
    void update(double seconds);
    /// Draws nothing itself: returns the scene, and adds the HUD to `hud` if one is given.
    const Scene& compose(Canvas* hud, const KeyLabels& keys);

    void restart();
    void retry();
    void release_keys() { controls_.release_all(); }

    [[nodiscard]] const Session& session() const { return stage_.session(); }
    [[nodiscard]] bool is_restart(const Input& input) const;

private:
    void tick(const Command& command);

    const Settings& settings_;
    TraceFile& trace_;
    Stage stage_;
    Controls controls_;
    TickClock clock_;
};

} // namespace kheper
