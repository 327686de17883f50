// A level, ready to play. Immutable once loaded; what changes in play is in the World.
#pragma once

#include "core/angles.hpp"
#include "core/error.hpp"
#include "core/ticks.hpp"
#include "defs/fields.hpp"
#include "level/collision/hull_tree.hpp"
#include "level/nav/nav_meshes.hpp"
#include "level/route.hpp"

#include <optional>

namespace kheper {

inline constexpr std::size_t most_bodies = 4096;
inline constexpr int most_heroes = 8;
inline constexpr int most_hackers = 16; ///< Players that are the level's own.

struct SurfacePoint {
    Vec3 position{};
    Vec3 normal{};
    Vec2 texel{};
};

/// A convex polygon to be drawn, anticlockwise from the front.
struct Surface {
    std::vector<SurfacePoint> points;
    DefId<MaterialDef> material;
    bool sky = false;
};

/// A `targetname`, as its index in Level::names. Zero is no name, and nothing answers to it.
using Name = int;

/// What an entity does when it goes off.
struct Wiring {
    Name name = 0;
    Name target = 0;
    Name kills = 0;
    Ticks delay = 0;
    int message = 0; ///< In Level::messages; zero is none.

    bool operator==(const Wiring&) const = default;
};

struct Place {
    Vec3 feet{};
    double yaw = 0;
};

struct BodySpawn {
    DefId<BodyDef> body;
    DefId<BrainDef> brain;
    Place place;
    Wiring wiring;
    Ticks respawn = 0;      ///< Zero for never.
    int line = 0;           ///< In the map.
    int waypoint = -1;      ///< The first of its round.
    bool is_hacker = false; ///< Its brain drives a player, and so can go on into other bodies.
    bool is_warded = false;
};

struct PropSpawn {
    DefId<PropDef> prop;
    Place place;
    Wiring wiring;
    Ticks respawn = 0; ///< Zero for never.
};

struct Waypoint {
    Vec3 position{};
    int next = -1;               ///< On a round.
    std::vector<int> neighbours; ///< For flyers.
};

struct Spawner {
    Place place;
    DefId<BodyDef> body; ///< The only kind that arrives here. None for any kind that has no spawner of its own.
};

struct WaveRoom {
    DefId<WaveDef> waves;
    Name lock = 0;
    std::vector<Spawner> spawners;
    Wiring when_cleared;
};

struct Trigger {
    enum class Kind : std::uint8_t { signal, finish, checkpoint, boost, hurt, push, teleport, hazard, bumper, cannon };

    Kind kind = Kind::signal;
    HullTree volume; ///< Empty if only a signal or a shot sets it off.
    Wiring wiring;
    Ticks rest = 0;         ///< Before it can go off again; `forever` for once only.
    int signals_needed = 1; ///< More than one for a counter.
    bool dormant = false;   ///< Works only just after a signal.
    bool shootable = false;
    bool keeps_speed = false;
    bool starts_off = false;
    bool toggles = false;  ///< A signal turns it on or off.
    bool is_quick = false; ///< It hurts as often as those of Quake 2 and Quake 3 do.
    /// A boost's or a cannon's speed, a hurt's damage, the speed out of a teleport, a hazard's distance or a bumper's
    /// factor.
    double amount = 0;
    Vec3 velocity{}; ///< A push's, where it has no destination; or from a cannon to its target.
    std::optional<Place> destination;
    int room = -1;  ///< The one whose waves it starts.
    int number = 0; ///< A checkpoint's, from 1 for the first along the way.
};

/// Brushes that slide from stop to stop: a door, button, lift or train. A wall that can be removed has one stop.
struct Machine {
    enum class Kind : std::uint8_t { wall, door, button, lift, train };

    struct Stop {
        Vec3 offset{};  ///< From where the brushes are in the map.
        Ticks wait = 0; ///< Before going on; `forever` to wait for a signal.
        int next = 0;
    };

    Kind kind = Kind::wall;
    HullTree solids;
    std::vector<Surface> surfaces;
    Wiring wiring;
    std::vector<Stop> stops{{.wait = forever}}; ///< It starts at the first.
    double speed = 0;
    double crush_damage = 0;
    Box sensor; ///< A body here sets it going. Empty if none can.
    bool shootable = false;
    bool toggles = false;
    bool starts_at_once = false;
    int leader = 0; ///< Doors that touch move together, and all name the first of them.
};

struct Light {
    Vec3 position{};
    Colour colour{1};
    double reach = 0;
};

inline constexpr std::array<std::string_view, 3> medal_names{"bronze", "silver", "gold"};

struct Level {
    std::string name;
    Path path; ///< Of its map.
    std::string title;
    DefId<ModeDef> mode;                                 ///< If its goal is waves, those are the first room's.
    std::array<Ticks, medal_names.size()> medal_times{}; ///< Zero where the level sets none.
    std::uint64_t identity = 0;                          ///< Differs between levels of different text, for caches.
    Box bounds;

    HullTree solids;
    HullTree liquids;
    HullTree hazards; ///< Lava, slime and hurting triggers: where brains do not walk.
    std::vector<Surface> surfaces;

    DefId<BodyDef> start_body;
    Place start;
    std::vector<BodySpawn> spawns;
    std::vector<PropSpawn> props;
    std::vector<Trigger> triggers;
    std::vector<Machine> machines;
    std::vector<Box> machine_reaches; ///< All that each can ever cover. Apart from them, so as to be quick to scan.
    std::vector<Waypoint> waypoints;
    std::vector<Vec3> vantages; ///< Places for feet.
    std::vector<WaveRoom> rooms;
    int checkpoint_count = 0;
    std::vector<Route> routes;     ///< The main one first, if there are any.
    std::vector<Vec3> route_hints; ///< For the solver, in order.
    std::unique_ptr<NavMeshes> meshes = std::make_unique<NavMeshes>();
    std::vector<Light> lights;
    DefId<SkyDef> sky;
    Aim sun{.yaw = 205, .pitch = 24}; ///< Where it stands in the sky.

    Colour plaster{0.93, 0.87, 0.74}; ///< What a frieze is painted on.
    std::optional<double> fog_height; ///< Below it, fog thickens quickly.

    std::vector<std::string> names{""};
    std::vector<std::string> messages{""};
    std::vector<Error> warnings;
    int line = 0; ///< Of its worldspawn.
};

} // namespace kheper
