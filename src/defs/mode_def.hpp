#pragma once

#include "defs/fields.hpp"

namespace kheper {

/// Of a level that names none.
inline constexpr std::string_view usual_mode = "descent";

/// How a level is played. Shared rules ask it what is allowed, and never which mode it is.
struct ModeDef {
    static constexpr std::string_view folder = "modes";

    NESTED_NAMED_ENUM(Goal, waves, finish)
    NESTED_NAMED_ENUM(Death, end, checkpoint)
    NESTED_NAMED_ENUM(Plane, free, side_on)

    std::string name;
    std::string title;
    std::vector<std::string> description;
    int order = 100;
    Goal goal = Goal::waves;
    Death death = Death::end;
    bool counts_deaths = true;
    Plane plane = Plane::free;
    bool allows_harm = true;
    bool allows_hack = true;
    bool has_rivals = false;
    DefId<BodyDef> body;
    DefId<WaveDef> waves;
    DefId<MusicDef> music;
    int winning_wave = 0;
    bool keeps_body = false;
    bool has_shop = false;
    bool is_third_person = false;

    struct Score {
        bool style = false;
        Curve speed;
        double air = 0;
        double fresh_body = 0;
        int most_fresh = 0;
        Ticks fresh_for = 0;
    } score;

    struct Glitches {
        double board = 0;
        Ticks interval = 0;
        double quickening = 0;
        double health = 1;
        Ticks ripening = 0;
        double wear = 0;
        Ticks spread = 0;
        double width = 72;
        double height = 96;
        int most = 32;
        int scrap = 0;
    } glitches;

    struct Drops {
        double scrap = 0;
        double ammunition_chance = 0;
        int ammunition = 0;
        double reach = 0;
        Ticks life = 0;
    } drops;

    [[nodiscard]] bool is_side_on() const { return plane == Plane::side_on; }
    /// Its runs are ranked by their score, and not by their time.
    [[nodiscard]] bool is_for_score() const { return goal == Goal::waves; }
};

void declare(Fields& fields, ModeDef& mode);

} // namespace kheper
