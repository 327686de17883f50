#pragma once

#include "app/settings.hpp"
#include "app/studio.hpp"
#include "present/sound/soundscape.hpp"
#include "ui/hud.hpp"
#include "ui/race_panel.hpp"
#include "ui/score_hud.hpp"
#include "workbench/documents/live_venue.hpp"
#include "workbench/logbook.hpp"

namespace kheper {

/// A session with the sight and sound of it: what the window and `shot` both show.
class Stage {
public:
    /// `settings` must outlive it.
    Stage(Venue venue, const Studio& studio, const Settings& settings);

    void advance(const Command& command);
    void load(Timeline saved);
    void restart() { load(Timeline(session_.venue())); }
    /// Starts afresh in the same level.
    void set_options(const StartOptions& options);
    /// A short step back, as one frame of a rewind.
    void wind_back(Ticks ticks);
    /// Goes to that tick of `commands`, which must begin with those played so far. After them nothing is held.
    void seek(Ticks clock, std::span<const Command> commands, const std::function<void()>& after_tick = {});
    /// Goes on under new rules or in a new map. If it throws, all is as it was.
    void revise(const Revision& revision);
    /// Goes on from an attempt with the same clock that no commands lead to.
    void splice(Attempt attempt);
    /// Every tick is timed and noted in it, until it is null.
    void keep_log(Logbook* logbook);
    void mark(const std::string& reason) { session_.mark(reason); }
    void race(Rival rival);

    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Rival& rival() const { return rival_; }
    [[nodiscard]] Portrayal& portrayal() { return *portrayal_; }
    [[nodiscard]] Hud& hud() { return hud_; }
    /// Null if the studio has no mixer.
    [[nodiscard]] Soundscape* sound() { return sound_.get(); }

    const Scene& compose(const Outlook& outlook) { return portrayal_->compose(outlook); }
    /// Leaves the canvas framed as the HUD is.
    void draw_hud(Canvas& canvas, const Scene& scene, double blend, const KeyLabels& keys) const;

private:
    void cut();
    void hush();

    const Studio& studio_;
    const Settings& settings_;
    Session session_;
    Venue portrayed_; ///< What the sight and sound were made from, and may still point into.
    Logbook* logbook_ = nullptr;
    std::unique_ptr<Portrayal> portrayal_;
    std::unique_ptr<Soundscape> sound_;
    Hud hud_;
    ScoreHud score_hud_;
    Rival rival_;
};

} // namespace kheper
