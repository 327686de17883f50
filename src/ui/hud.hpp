#pragma once

#include "ui/hud_view.hpp"
#include "ui/prompt.hpp"
#include "ui/style_meter.hpp"

namespace kheper {

class Hud {
public:
    /// To be called after every tick, before it hears that tick's cues.
    void follow();
    void hear(const HudCue& cue);
    void drop_prompt() { prompt_left_ = 0; }
    void draw(Canvas& canvas, const HudView& view, const KeyLabels& keys) const;

private:
    void show_prompt(std::string_view text);
    void draw_notice(Canvas& canvas, const HudView& view) const;
    void draw_crosshair(Canvas& canvas, const HudView& view) const;
    void draw_hit_marks(Canvas& canvas) const;
    void draw_hack_ring(Canvas& canvas, const HudView& view) const;
    void draw_fight(Canvas& canvas, const HudView& view) const;
    void draw_stamina(Canvas& canvas, const HudView& view) const;

    // Each is how much longer something shows.
    Ticks hit_ = 0;
    Ticks weak_hit_ = 0;
    Ticks kill_ = 0;
    Ticks blocked_ = 0;
    Ticks readied_ = 0;
    Ticks winded_ = 0;
    Ticks missed_ = 0;
    Ticks wound_ = 0;
    Ticks prompt_left_ = 0;
    Ticks notice_left_ = 0;

    double wound_yaw_ = 0; ///< Where the last harm came from.
    std::string prompt_;
    bool has_fresh_prompt_ = false; ///< From this tick.
    HudCue notice_;
    StyleMeter style_;
};

} // namespace kheper
