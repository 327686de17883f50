// An alternative of ModeState has only those hooks that it needs.
#include "sim/modes/mode.hpp"

namespace kheper {
namespace {

/// Calls `hook` with the mode's state, if it can take that.
template <class Hook>
void call_hook(const Sim& sim, const Hook& hook) {
    std::visit(
        [&](auto& state) {
            if constexpr (requires { hook(state); }) {
                hook(state);
            }
        },
        sim.world.mode);
}

} // namespace

void begin_mode(World& world, const ModeDef& mode, const Defs& defs) {
    switch (mode.goal) {
    case ModeDef::Goal::finish:
        world.mode = Race{};
        break;
    case ModeDef::Goal::waves:
        world.mode = Survival::begin(world, mode, defs);
        break;
    }
}

void work_mode(const Sim& sim) {
    call_hook(sim, [&](auto& state) -> decltype(state.tick(sim)) { state.tick(sim); });
}

void tell_mode_of_kill(const Sim& sim, const Body& victim, BodyId killer) {
    call_hook(sim,
              [&](auto& state) -> decltype(state.on_kill(sim, victim, killer)) { state.on_kill(sim, victim, killer); });
}

void tell_mode_of_fresh_body(const Sim& sim, Player& player) {
    call_hook(sim,
              [&](auto& state) -> decltype(state.on_fresh_body(sim, player)) { state.on_fresh_body(sim, player); });
}

GoalStatus goal_status(const Sim& sim) {
    GoalStatus status;
    call_hook(sim, [&](auto& state) -> decltype(void(state.status(sim))) { status = state.status(sim); });
    return status;
}

} // namespace kheper
