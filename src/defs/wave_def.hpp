#pragma once

#include "defs/fields.hpp"

namespace kheper {

/// What a locked room sends, wave after wave.
struct WaveDef {
    static constexpr std::string_view folder = "waves";

    struct Group {
        DefId<BodyDef> body;
        int count = 1;
    };

    struct Wave {
        std::vector<Group> groups;
    };

    std::string name;
    Ticks warning = 0;
    Ticks stagger = 0;
    std::vector<Wave> waves;
};

void declare(Fields& fields, WaveDef& def);

} // namespace kheper
