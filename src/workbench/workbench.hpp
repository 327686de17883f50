// The designer's panels. They are laid out here, and drawn by whoever owns the window.
#pragma once

#include "workbench/gizmos/gizmos.hpp"
#include "workbench/panels/brain_panel.hpp"
#include "workbench/panels/pattern_panel.hpp"
#include "workbench/panels/tuning_panel.hpp"
#include "workbench/panels/world_panel.hpp"

struct ImGuiContext;

namespace kheper {

/// Dear ImGui's own state, in the game's type and colours. There is one at a time.
class PanelContext {
public:
    explicit PanelContext(const Path& font);

private:
    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;
};

class Workbench {
public:
    /// `book` must outlive it, as must a PanelContext.
    Workbench(DraftBook& book, const Session& session);

    /// Begins a frame of Dear ImGui and fills it. `fault` is a broken file's. Without `has_mouse` the panels only show.
    PanelRequests lay_out(const Session& session, const Camera& camera, const std::string& fault, bool has_mouse);
    void draw_gizmos(Pen& pen, const Session& session, const Presenter& presenter) const;

    /// `key` is as an Input's `shortcut`. True if it was one of the panels' own keys, or is being typed into one.
    bool take_key(std::string_view key);
    void save();

    [[nodiscard]] static bool is_dragging();
    [[nodiscard]] TickLog& tick_log() { return tick_log_; }
    [[nodiscard]] TimeControls& time_controls() { return time_controls_; }

private:
    void tell(const Result<void>& outcome) { news_ = outcome ? "" : outcome.error().text(); }
    void draw_bar(const std::string& fault, bool has_mouse);
    void draw_tabs(const PanelState& panels);
    void draw_gizmo_list();
    void pick_enemy(const PanelState& panels);

    DraftBook& book_;
    TickLog tick_log_;
    TimeControls time_controls_;
    DefName selected_;
    std::string news_;
    double news_age_ = 0; ///< Seconds.
    std::set<std::string_view> shown_gizmos_;
    std::array<bool, 3> is_shown_{true, true, true}; ///< Tuning, the tools and time.
    bool is_on_brain_ = false;
    Vec2 screen_{}; ///< Its size, as of the last frame.
    TuningPanel tuning_;
    PatternPanel pattern_;
    BrainPanel brain_;
    WorldPanel world_;
};

} // namespace kheper
