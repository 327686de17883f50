#pragma once

#include "defs/cause.hpp"
#include "defs/fields.hpp"

namespace kheper {

/// Something done with style: an occasion, and what must be true of it. One occasion can be several feats at once.
struct FeatDef {
    static constexpr std::string_view folder = "feats";

    NESTED_NAMED_ENUM(Occasion, kill, hack, parry, ward_break, detonation)
    NESTED_NAMED_ENUM(Doer, player, ally, enemy)

    std::string name;
    std::string title;
    Occasion on = Occasion::kill;
    double points = no_default;
    double repeat = 0.7;

    Doer by = Doer::player;
    struct Means {
        Cause cause = Cause::other;
    };
    std::vector<Means> means; ///< Any will do, if there are none.
    double least_speed = 0;
    int least_chain = 0;
    bool in_air = false;
    bool victim_in_air = false;
    bool weak_point = false;
    bool surging = false;
};

void declare(Fields& fields, FeatDef& feat);

} // namespace kheper
