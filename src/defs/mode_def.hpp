#pragma once

#include "defs/fields.hpp"

namespace kheper {

/// The rules of a mode that is played for a score, on one life. It is named after its mode.
struct ModeDef {
    static constexpr std::string_view folder = "modes";

    std::string name;
    DefId<BodyDef> body;
    DefId<WaveDef> waves;
    int winning_wave = 0;
    bool keeps_body = false;
    bool has_shop = false;
    bool is_third_person = false;

    struct Score {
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
};

void declare(Fields& fields, ModeDef& mode);

} // namespace kheper
