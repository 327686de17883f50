#include "sim/move/motion.hpp"

#include "core/hash.hpp"

namespace kheper {

Motion motion_at(const Vec3& feet, const Moveset& moves) {
    Motion motion;
    motion.position = feet;
    motion.states.stamina.charges = moves.stamina.charges;
    begin_airtime(motion, moves);
    return motion;
}

void begin_airtime(Motion& motion, const Moveset& moves) {
    boost::pfr::for_each_field(motion.states, [&](auto& state) {
        if constexpr (requires { state.refresh(moves); }) {
            state.refresh(moves);
        }
    });
}

void interrupt_moves(Motion& motion, Interruption cause) {
    boost::pfr::for_each_field(motion.states, [&](auto& state) {
        if constexpr (requires { state.interrupt(cause); }) {
            state.interrupt(cause);
        }
    });
}

std::string_view move_name(const Motion& motion) {
    std::string_view name = motion.grounded ? "ground" : "air";
    boost::pfr::for_each_field(motion.states, [&]<class State>(const State& /*state*/) {
        if constexpr (requires { State::move; }) {
            name = State::move == motion.move ? State::name : name;
        }
    });
    return name;
}

std::vector<std::string> move_names() {
    std::vector<std::string> names{"ground"};
    boost::pfr::for_each_field(MoveTable{}, [&]<class State>(const State& /*state*/) {
        if constexpr (requires { State::move; }) {
            names.emplace_back(State::name);
        }
    });
    return names;
}

std::uint64_t MoveTable::identity() const {
    Hasher hasher;
    boost::pfr::for_each_field(*this, [&]<class State>(const State& state) {
        if constexpr (!std::is_empty_v<State>) {
            static const std::uint64_t untouched = hash_of_all(State{});
            if (const std::uint64_t hash = hash_of_all(state); hash != untouched) {
                hasher.add_all(State::name, hash);
            }
        }
    });
    return hasher.digest();
}

} // namespace kheper
