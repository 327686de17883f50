// The goal `waves`: what the world keeps for it.
#pragma once

#include "defs/mode_def.hpp"
#include "sim/body_id.hpp"

namespace kheper {

struct Body;
struct Defs;
struct GoalStatus;
struct Player;
struct Sim;
struct World;

struct Glitch {
    Vec3 position{}; ///< On the floor.
    double health = 0;
    Ticks ripe_for = 0;
};

struct Drop {
    enum class Kind : std::uint8_t { scrap, ammunition };

    Kind kind = Kind::scrap;
    int amount = 0;
    Vec3 position{};
    Ticks left = 0;
    bool is_flying = false; ///< To the nearest hero.
};

struct Survival {
    bool is_won = false;
    bool plays_on = false;
    double board = 0;
    double next_glitch = 0; ///< From 0 to 1, as it comes due.
    std::vector<Glitch> glitches;
    std::vector<Drop> drops;

    // The hooks of a mode.
    static Survival begin(World& world, const ModeDef& mode, const Defs& defs);
    void tick(const Sim& sim);
    /// The score and the drops for a body of a wave.
    void on_kill(const Sim& sim, const Body& victim, BodyId killer);
    static void on_fresh_body(const Sim& sim, Player& player);
    [[nodiscard]] GoalStatus status(const Sim& sim) const;
};

} // namespace kheper
