#include "defs/wave_def.hpp"

#include "defs/body_def.hpp"

namespace kheper {

void declare(Fields& fields, WaveDef& def) {
    fields.duration("warning", def.warning, "How long a spawner glows before a body arrives.");
    fields.duration("stagger", def.stagger, "Time between the arrivals of one wave.");
    fields.list("waves", def.waves, "Each begins when the one before is dead.", [&](WaveDef::Wave& wave) {
        fields.list("bodies", wave.groups, "Who comes.", [&](WaveDef::Group& group) {
            fields.link("body", group.body, Need::required, "Which body.");
            fields.count("count", group.count, {1, 256, ""}, "How many.");
        });
    });
    fields.require(!def.waves.empty(), "waves", "needs at least one wave");
}

} // namespace kheper
