// The little of the world that the HUD shows, so that the HUD can be drawn and tested with no level.
#pragma once

#include "present/scene_presenter.hpp"
#include "ui/fight_view.hpp"

namespace kheper {

struct KitView {
    struct Ability {
        std::string_view title;  ///< Empty if there is none in this place.
        std::string_view action; ///< Its key's.
        double readiness = 1;    ///< From 0 just used to 1 ready.
    };

    std::string_view body;
    std::string_view gun; ///< Empty if it has none.
    std::string_view melee;
    std::array<Ability, 3> abilities{};
    double health = 0;
    double whole_health = 1;
    int magazine = 0;
    int reserve = 0;
    double bursts_below = 0; ///< The share of its health at or under which it bursts when it is left.

    [[nodiscard]] bool would_burst() const { return health > 0 && health <= whole_health * bursts_below; }
};

struct HudView {
    bool shows_kit = true;  ///< And the crosshair.
    bool has_board = false; ///< Its panel lies where a prompt would begin.
    KitView kit;
    int stamina_charges = 0;
    double stamina = 0;   ///< In charges, with the part of the next that has come back.
    double reloading = 0; ///< Shares from 0 to 1, each zero when nothing is under way.
    double charge = 0;
    double hack_cooldown = 0;
    double hack_strain = 0; ///< The part of the whole cooldown that strain has added.
    double stepping_out = 0;
    double surge = 0;
    double surge_onset = 0;
    int chain = 0;
    bool is_dodging = false;
    std::optional<double> speed;
    double yaw = 0;
    Ticks clock = 0;
    std::string_view level; ///< Its title.

    struct Mark {
        KitView kit;
        Vec2 top{}; ///< Of the body, from (0, 0) at the picture's top left to (1, 1).
        Vec2 bottom{};
        bool is_warded = false;
        bool is_open = false; ///< Its ward is down, so a tag stands in place of its name.
    };
    std::optional<Mark> mark;
    FightView fight;
};

/// Something that the HUD answers.
struct HudCue {
    enum class Kind : std::uint8_t {
        hit,
        weak_hit,
        kill,
        wound,
        winded,
        missed,
        blocked,
        hack_ready,
        feat,
        rank,
        prompt,
        notice,
        fresh_start
    };

    Kind kind = Kind::hit;
    std::string_view text; ///< Of a prompt, a notice or a feat. It lasts as long as the level.
    std::string figures;   ///< That follow a notice's text.
    double yaw = 0;        ///< That a wound came from.
    std::string_view hint; ///< A prompt that comes with a fresh start.
    double points = 0;     ///< For a feat.
};

std::optional<HudCue> cue_for(const Event& event, const Viewer& viewer);

/// With no `figures`, it has only the clock and the speed.
HudView view_of(const Viewer& viewer, const Figures* figures, const Camera& camera, double aspect, double blend);

} // namespace kheper
