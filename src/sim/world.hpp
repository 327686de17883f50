// Everything that changes in play, as a plain value: a copy is a snapshot.
#pragma once

#include "core/random.hpp"
#include "defs/defs.hpp"
#include "level/level.hpp"
#include "sim/body.hpp"
#include "sim/modes/mode_state.hpp"
#include "sim/player.hpp"

#include <span>

namespace kheper {

struct Projectile {
    WeaponId weapon;
    BodyId owner = BodyId::none;
    Vec3 position{};
    Vec3 velocity{};
    double travelled = 0;
    Ticks born = 0;
    Ticks fuse = 0;   ///< Zero while unlit.
    double power = 1; ///< Factor on its effects, which grows by merging.
    BodyId quarry = BodyId::none;
    int bounces = 0;
    int pierced = 0;
    Cause cause = Cause::shot;
    int generation = 0; ///< See Hit.
    bool is_returning = false;
    bool spent = false; ///< It leaves at the end of the tick.

    /// What it is stuck to: the level itself, if none of the three.
    struct Host {
        bool stuck = false;
        BodyId body = BodyId::none;
        int prop = -1;
        int machine = -1;
        Vec3 offset{};
    } host;
};

struct Prop {
    DefId<PropDef> def;
    Vec3 position{}; ///< The middle of its base.
    Vec3 velocity{};
    double health = 0;
    BodyId thrower = BodyId::none; ///< Whoever last hit or threw it.
    Ticks timer = 0;               ///< Until it breaks or, once gone, until it re-forms.
    bool present = true;
    bool asleep = false;
    // What it sleeps on: the level itself, if neither.
    int on_prop = -1;
    int on_machine = -1;
};

struct MachineState {
    Vec3 offset{};
    Vec3 velocity{};
    int stop = 0; ///< Where it is, or is going.
    int last_stop = 0;
    bool moving = false;
    bool removed = false;
    int locked_by = -1; ///< A wave room.
    Ticks wait = 0;
    bool occupied = false; ///< Its sensor, on the last tick.
    Ticks opened_at = 0;
    Ticks hush = 0; ///< Before a locked door says so again.
};

struct TriggerState {
    Ticks rest = 0;  ///< Before it can go off; `forever` once spent or removed.
    Ticks awake = 0; ///< How much longer a dormant one works.
    int signals = 0;
    int firings = 0; ///< In this tick.
    bool is_off = false;
};

/// One of the level's sources of harm.
struct Hazard {
    enum class Kind : std::uint8_t { lava, slime, trigger, machine };

    Kind kind = Kind::lava;
    int index = 0; ///< Among the level's triggers or machines.

    auto operator<=>(const Hazard&) const = default;
};

/// How much longer one hazard spares a body that it has hurt.
struct HazardCooldown {
    BodyId body = BodyId::none;
    Hazard hazard;
    Ticks left = 0;
};

/// An entity has gone off, and what it is wired to has yet to hear.
struct Signal {
    Wiring wiring;
    Ticks due = 0;
};

struct PendingSpawn {
    DefId<BodyDef> body;
    Place place;
    Ticks wait = 0;
    Team team = Team::enemies;
    BodyId summoner = BodyId::none;
    int room = -1;
    int tries = 0;
};

struct RoomState {
    bool running = false;
    int waves_sent = 0;
    int waves_cleared = 0;
    Ticks rest = 0;            ///< Until the next wave.
    Ticks quiet = 0;           ///< Since one of its bodies arrived, or gave or took a blow.
    bool has_recalled = false; ///< Since the last blow.
    int next_spawner = 0;
    std::vector<DefId<BodyDef>> waiting; ///< Of this wave, with the next to come last.
};

struct World {
    Ticks tick = 0;
    std::uint64_t seed = 1;
    Random random;
    std::vector<Body> bodies; ///< By rising id. The dead leave at the end of the tick, but for the heroes'.
    std::uint32_t bodies_made = 0;
    std::vector<Player> players; ///< The heroes first, who keep their places. Each player always has a body.
    int hero_count = 0;
    std::vector<Projectile> projectiles;

    // One entry for each of the level's props, machines, triggers, spawns and rooms.
    std::vector<Prop> props;
    std::vector<MachineState> machines;
    std::vector<TriggerState> triggers;
    std::vector<Ticks> reforming;
    std::vector<RoomState> rooms;

    std::vector<PendingSpawn> arrivals;

    std::vector<Signal> signals;
    std::vector<HazardCooldown> hazard_cooldowns; ///< By body, and then by hazard.
    Ticks turn_pause = 0;                         ///< Before the director gives out another turn.
    ModeState mode;
    RulesDef::Difficulty difficulty;
    int checkpoint_touched = 0; ///< Its number, until it is saved, which is once the toucher stands somewhere safe.
    int checkpoint_toucher = 0; ///< In `players`. In a saved world, the hero whom the others return to.
    bool finished = false;

    /// Null if it is gone. Good until a body is added or the tick ends.
    [[nodiscard]] const Body* find(BodyId id) const;
    [[nodiscard]] Body* find(BodyId id);

    [[nodiscard]] std::span<const Player> heroes() const { return std::span(players).first(hero_count); }
    [[nodiscard]] std::span<Player> heroes() { return std::span(players).first(hero_count); }
    [[nodiscard]] const Body& body_of(const Player& player) const { return *find(player.body); }
    [[nodiscard]] Body& body_of(const Player& player) { return *find(player.body); }
    /// That of the first player, who is often the only one.
    [[nodiscard]] const Body& player_body() const { return body_of(players.front()); }
    [[nodiscard]] Body& player_body() { return body_of(players.front()); }

    /// Null if no player is in that body.
    [[nodiscard]] const Player* player_in(BodyId id) const { return player_among(players, id); }
    [[nodiscard]] Player* player_in(BodyId id) { return player_among(players, id); }

    [[nodiscard]] bool is_hero(BodyId id) const {
        const Player* player = player_in(id);
        return player != nullptr && player->is_hero();
    }

    /// What a hero has thrown goes along from body to body, so an owner that is gone was an enemy.
    [[nodiscard]] Team team_of(BodyId id) const {
        const Body* body = find(id);
        return body != nullptr ? body->team : Team::enemies;
    }

    /// What upgrades multiply that stat of this body by.
    [[nodiscard]] double boost(BodyId id, Stat stat) const {
        const Player* player = player_in(id);
        return player != nullptr ? player->upgrades.factor(stat) : 1;
    }

private:
    static auto player_among(auto& all, BodyId id) -> decltype(all.data()) {
        for (auto& player : all) {
            if (player.body == id) {
                return &player;
            }
        }
        return nullptr;
    }
};

struct StartOptions {
    std::uint64_t seed = 1;
    DefId<BodyDef> body;                      ///< In place of the level's choice.
    std::string difficulty{usual_difficulty}; ///< One that the rules name.
    int heroes = 1;                           ///< Up to `most_heroes`.

    bool operator==(const StartOptions&) const = default;
    [[nodiscard]] DefId<BodyDef> body_in(const Level& level) const { return body ? body : level.start_body; }
};

inline RulesDef::Difficulty difficulty_of(const StartOptions& options, const Defs& defs) {
    return defs.rules.difficulties.at(key_among(defs.rules.difficulty_names, options.difficulty).index);
}

World start_world(const Level& level, const Defs& defs, const StartOptions& options);

/// Reserves enough for any usual fight there, so that play does not stop to allocate. Assigning to it keeps that room.
void make_room_in(World& world, const Level& level);

/// The kinds of body in the level's waves. One may be there many times.
std::vector<DefId<BodyDef>> bodies_in_waves(const Level& level, const Defs& defs);

/// Each size that the level's bodies and waves walk as.
std::vector<Walker> walkers_in(const Level& level, const Defs& defs, DefId<BodyDef> first_body);
/// Their meshes, baked now if they never were.
std::vector<const NavMesh*> meshes_needed(const Level& level, const Defs& defs, DefId<BodyDef> first_body);

/// Adds a fresh body: whole, loaded and rested.
Body& add_body(World& world, const Defs& defs, DefId<BodyDef> def, const Place& place);
Body& add_spawn(World& world, const Level& level, const Defs& defs, int spawn);
/// Adds a fresh body, and puts the hero in it.
Body& add_hero_body(World& world, const Level& level, const Defs& defs, Player& hero, DefId<BodyDef> def,
                    const Place& place);

/// The entities of the map that a body stands for: its own, and that of any hacker in it. Each is in Level::spawns, or
/// -1.
std::array<int, 2> spawns_of(const World& world, const Level& level, const Body& body);
/// The one that it has while no hacker is in it.
DefId<BrainDef> own_brain_of(const Body& body, const Level& level, const Defs& defs);

Prop fresh_prop(const PropSpawn& spawn, const Defs& defs);

inline Box box_of(const Prop& prop, const Defs& defs) {
    return standing_box(prop.position, defs[prop.def].width, defs[prop.def].height);
}

/// All of a body's motion, with that of whatever it rides.
Vec3 velocity_of(const Body& body, const World& world);

inline Box box_of(const Body& body, const Defs& defs) {
    return box_of(body.motion, defs[body.def].moves);
}

inline Vec3 eye_of(const Body& body, const Defs& defs) {
    return eye_of(body.motion, defs[body.def].moves);
}

} // namespace kheper
