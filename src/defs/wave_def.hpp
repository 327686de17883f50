#pragma once

#include "defs/fields.hpp"

namespace kheper {

/// What a locked room or an arena sends: the listed waves, and then any that are drawn from a budget.
struct WaveDef {
    static constexpr std::string_view folder = "waves";

    struct Group {
        DefId<BodyDef> body;
        int count = 1;
    };

    struct Wave {
        std::vector<Group> groups;
    };

    struct Recruit {
        DefId<BodyDef> body;
        double cost = no_default;
        int from_wave = 1;
    };

    struct Drawn {
        int count = 0; ///< Zero for no end.
        double budget = 1;
        double growth = 0;
        int kinds = 3;
        std::vector<Recruit> roster;
    };

    std::string name;
    Ticks warning = 0;
    Ticks stagger = 0;
    Ticks rest = 0;
    Ticks patience = 20 * ticks_per_second;
    double clearance = 128;
    int most_at_once = 256;
    std::vector<Wave> waves;
    Drawn drawn;

    /// Zero if they never end.
    [[nodiscard]] int wave_count() const {
        return !drawn.roster.empty() && drawn.count == 0 ? 0 : static_cast<int>(waves.size()) + drawn.count;
    }
};

void declare(Fields& fields, WaveDef& def);

} // namespace kheper
