#include "support/pinned_fight.hpp"

#include "level/load.hpp"
#include "replay/session.hpp"
#include "support/map_text.hpp"
#include "support/shipped.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

SessionConfig pinned_config() {
    const Path tests = source_folder() / "tests";
    const auto defs = std::make_shared<const Defs>(
        or_throw(load_defs({tests / "frozen", tests / "frozen_fights", tests / "frozen_chains"})));
    std::string bodies;
    double yaw = 0;
    for (const std::string& name : defs->table<BodyDef>().names) {
        yaw += 17;
        bodies += standing("body_" + name, glm::round(heading_of(yaw) * 600.0),
                           fmt::format("angle={}; respawn=3", yaw + 180)) +
                  standing("prop_jar", glm::round(heading_of(yaw) * 300.0), "respawn=5");
    }
    const std::string map =
        map_of(block({-1500, -1500, -64}, {1500, 1500, 0}) + ramp({100, 100, 0}, {250, 200, 64}), bodies);
    return {std::make_shared<const Level>(or_throw(level_from_text(map, "trial.map", *defs))), defs};
}

} // namespace

PinnedFight play_pinned_fight() {
    Session session(pinned_config());
    Random random{11};
    PinnedFight fight;
    for (Command command; session.clock() < 120 * ticks_per_second;) {
        if (random.chance(0.05)) {
            const std::vector<Body>& all = session.world().bodies;
            const Body& foe = all[random.below(static_cast<int>(all.size()))];
            command.buttons.bits = static_cast<std::uint16_t>(random.below(Buttons::bit(Button::retry)));
            command.set_stick(random.in_disc());
            command.set_aim(aim_along(foe.motion.position - session.player_body().motion.position));
        }
        session.advance(command);
        for (const Event& event : session.events()) {
            ++fight.events[event.type];
        }
    }
    const Run run = session.run();
    fight.ending = fmt::format("rules {:016x}, hash {:016x}", run.fingerprint.rules, run.recording.hashes.back());
    return fight;
}

} // namespace kheper
