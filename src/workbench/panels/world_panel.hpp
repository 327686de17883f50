#pragma once

#include "bots/solver/solve.hpp"
#include "workbench/gizmos/pen.hpp"
#include "workbench/panels/panel_state.hpp"

#include <atomic>
#include <future>

namespace kheper {

/// Spawning, becoming, flying, and the solver.
class WorldPanel {
public:
    WorldPanel() = default;
    WorldPanel(const WorldPanel&) = delete;
    WorldPanel& operator=(const WorldPanel&) = delete;
    ~WorldPanel() { must_stop_ = true; }

    void draw(const PanelState& panels);
    /// The solver's route; or with none, where it got to.
    void draw_solution(Pen& pen) const;

private:
    void draw_bodies(const PanelState& panels);
    void draw_solver(const PanelState& panels);
    void start_search(const SessionConfig& config);
    void draw_findings(const PanelState& panels);

    std::string body_;
    std::string without_;
    std::optional<Solution> solution_;
    std::atomic<bool> must_stop_ = false;
    std::atomic<std::int64_t> ticks_played_ = 0;
    std::atomic<Ticks> best_ = 0;
    std::future<Solution> search_; ///< Last, since it waits for a thread that uses the rest.
};

} // namespace kheper
