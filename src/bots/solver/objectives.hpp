// What stands between the player and the finish, as far as a level's wiring tells.
#pragma once

#include "sim/world.hpp"

namespace kheper {

/// Something that the player can do, whose signal leads to a door, a lift, a teleport or the finish.
struct Objective {
    enum class Kind : std::uint8_t { trigger, machine, body, prop, room };

    Kind kind = Kind::trigger;
    int index = 0; ///< In the level's list of that kind.
    Box where;
    bool takes_a_shot = false;
};

/// How far a line of play has got, apart from where the player is.
struct ObjectiveState {
    std::uint64_t done = 0; ///< A bit for each objective. It stays set, even once a button has come out again.
    std::uint64_t shut = 0; ///< A bit for each door that will not open by itself.
    int hints = 0;          ///< How many are behind it.

    auto operator<=>(const ObjectiveState&) const = default;
};

class Objectives {
public:
    /// Chores and doors beyond this many of each are left for the search to stumble on.
    static constexpr std::size_t most = 64;

    Objectives(const Level& level, const Defs& defs);

    void update(ObjectiveState& standing, const World& world) const;

    [[nodiscard]] std::vector<Objective> undone(const ObjectiveState& standing) const;
    [[nodiscard]] std::vector<int> shut_machines(const ObjectiveState& standing) const;
    /// Whether a objective needs this body dead.
    [[nodiscard]] bool demands(const Body& body, const ObjectiveState& standing) const;
    /// The health of all that must yet be killed or broken, waves to come included.
    [[nodiscard]] double fight_left(const World& world, const ObjectiveState& standing) const;
    /// That and the objectives, in one figure that is comparable to a distance.
    [[nodiscard]] double work_left(const World& world, const ObjectiveState& standing) const;

private:
    [[nodiscard]] double health_to_come(const World& world, int room) const;

    const Level& level_;
    const Defs& defs_;
    std::vector<Objective> objectives_;
    std::vector<int> barriers_; ///< In Level::machines.
};

} // namespace kheper
