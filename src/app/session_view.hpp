#pragma once

#include "app/profile/settings.hpp"
#include "app/render_context.hpp"
#include "present/sound/soundscape.hpp"
#include "ui/captions.hpp"
#include "ui/hud.hpp"
#include "ui/race_panel.hpp"
#include "ui/score_hud.hpp"
#include "workbench/documents/config_reloader.hpp"
#include "workbench/tick_log.hpp"

namespace kheper {

/// A session with the sight and sound of it: what the window and `shot` both show.
class SessionView {
public:
    /// `settings` must outlive it.
    SessionView(SessionConfig config, const RenderContext& context, const Settings& settings, int hero = 0);

    void advance(const Command& command);
    void advance_all(std::span<const Command> commands);
    void load(Timeline saved);
    void restart() { load(Timeline(session_.config())); }
    /// Starts afresh in the same level.
    void set_options(const StartOptions& options);
    /// Shows the session as another hero has it.
    void set_viewer(int hero);
    /// A short step back, as one frame of a rewind.
    void wind_back(Ticks ticks);
    /// Goes to that tick of `recording`, which must begin with the commands played so far. After its end nothing is
    /// held.
    void seek(Ticks clock, const Recording& recording, const std::function<void()>& after_tick = {});
    /// Goes on under new rules or in a new map. If it throws, all is as it was.
    void revise(const Revision& revision);
    /// Goes on from an attempt with the same clock that no commands lead to.
    void splice(Attempt attempt);
    /// Every tick is timed and noted in it, until it is null.
    void keep_log(TickLog* tick_log);
    void mark(const std::string& reason) { session_.mark(reason); }
    void race(Rival rival);

    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Viewer& viewer() const { return viewer_; }
    [[nodiscard]] const Rival& rival() const { return rival_; }
    [[nodiscard]] Presenter& presenter() { return *presenter_; }
    [[nodiscard]] Hud& hud() { return hud_; }
    /// Null if the context has no mixer.
    [[nodiscard]] Soundscape* sound() { return sound_.get(); }

    const Scene& compose(const ViewOptions& view_options) { return presenter_->compose(view_options); }
    /// Leaves the canvas framed as the HUD is.
    void draw_hud(Canvas& canvas, const Scene& scene, double blend, const KeyLabels& keys) const;

private:
    void remake_sight_and_sound(std::unique_ptr<Presenter> presenter);
    void follow();
    void cut();
    void hush();

    const RenderContext& context_;
    const Settings& settings_;
    Session session_;
    Viewer viewer_;
    SessionConfig presented_; ///< What the sight and sound were made from, and may still point into.
    TickLog* tick_log_ = nullptr;
    std::unique_ptr<Presenter> presenter_;
    std::unique_ptr<Soundscape> sound_;
    Hud hud_;
    Captions captions_;
    ScoreHud score_hud_;
    Rival rival_;
};

} // namespace kheper
