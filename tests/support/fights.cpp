#include "support/fights.hpp"

#include "support/sandbox.hpp"

#include <fmt/core.h>

namespace kheper {

std::shared_ptr<const Defs> fight_defs(const std::vector<Retuning>& changes) {
    const Sandbox mod;
    for (const auto& [name, text] : changes) {
        const std::string parent = fmt::format("extends = '{}'\n", Path(name).filename().string());
        mod.write(name + ".toml", text.starts_with("extends") || name.starts_with("feats/") ? text : parent + text);
    }
    const Path tests = source_folder() / "tests";
    return std::make_shared<const Defs>(or_throw(load_defs({tests / "frozen", tests / "frozen_fights", mod.path()})));
}

Scenario fight(std::string_view entities, std::string_view body, const std::vector<Retuning>& changes) {
    return Scenario(map_of(block({-1000, -800, -64}, {1200, 1000, 0}), entities), body, fight_defs(changes));
}

Scenario& aim_and_run(Scenario& scenario, int index, std::string_view script) {
    const Defs& defs = *scenario.defs;
    const Vec3 line = box_of(*scenario.spawned(index), defs).centre() - eye_of(scenario.player(), defs);
    scenario.player().command.set_aim(aim_along(line));
    return scenario.run(std::string(script));
}

Scenario& take_body(Scenario& scenario, int index) {
    return aim_and_run(scenario, index, "1").run_until("hack", Type::hack);
}

std::string brain_state(Scenario& scenario, int index) {
    const Mind& mind = scenario.spawned(index)->mind;
    return (*scenario.defs)[mind.brain].state_names[mind.state];
}

} // namespace kheper
