// Every move, as one table. A move is a struct: its members are its state, and its functions, which are in a file of
// its own, are whichever of these hooks it needs.
//
//   name                Its name in a trace while it has the body. Its state is hashed under that name too.
//   style               Which bodies have it. Without this, those that do not move as a platformer.
//   start(m)            On every tick, in the table's order. It may take the body with `begin_move`, or let it go.
//   move, tick(m)       While Motion::move is `move`, `tick` sets the velocity and calls `travel`.
//   has_body(motion)    Says so in place of `move`, where that alone does not tell.
//   is_forced           While it has the body, no move starts.
//   finish(m)           On every tick, once the body has travelled.
//   is_at_rest(moves)   False if a tick could change its state, even with the body standing idle.
//   interrupt(cause)    Something outside has changed the body's velocity.
//   refresh(moves)      A new airtime begins.
#pragma once

#include "core/enum_names.hpp"
#include "core/ticks.hpp"
#include "defs/moveset.hpp"
#include "level/plane.hpp"

namespace kheper {

struct MoveContext;
struct Motion;

/// Which move has the body. `free` is running, falling or swimming under the body's own steering.
NAMED_ENUM(Move, free, dash, slide, pound, wall_run, fly, grapple, wall_slide, hover, knockback, fired, hack)

enum class MoveStyle : std::uint8_t { shooter, platformer, any };

enum class Interruption : std::uint8_t {
    push,   ///< Velocity was added.
    launch, ///< It was replaced.
};

struct SwimMove {
    static void start(MoveContext& m);
};

struct Stamina {
    static constexpr std::string_view name = "stamina";

    int charges = 0;
    Ticks recovered = 0; ///< Toward the next charge.
    Ticks flown = 0;     ///< Toward spending one.

    void start(MoveContext& m);
    /// False, with an event, if there is none to spend.
    bool spend(MoveContext& m);
    [[nodiscard]] bool is_at_rest(const Moveset& moves) const { return charges >= moves.stamina.charges; }
};

struct GrappleMove {
    static constexpr std::string_view name = "grapple";
    static constexpr Move move = Move::grapple;

    Vec3 anchor{};
    Ticks delay = 0; ///< Until the pull begins.
    Ticks pull_time = 0;
    double least_speed = 0;
    bool ends_in_hop = false;

    void start(MoveContext& m);
    void tick(MoveContext& m) const;
    [[nodiscard]] bool is_at_rest(const Moveset& /*moves*/) const { return delay == 0; }
    void interrupt(Interruption /*cause*/) { *this = {}; }
};

/// The leap out of a pound.
struct BounceMove {
    static constexpr std::string_view name = "bounce";

    double height = 0;
    Ticks late = 0; ///< How much longer a release gives it.

    void start(MoveContext& m);
    [[nodiscard]] bool is_at_rest(const Moveset& /*moves*/) const { return late == 0; }
    void interrupt(Interruption /*cause*/) { late = 0; }
};

struct DashMove {
    static constexpr std::string_view name = "dash";
    static constexpr Move move = Move::dash;

    static void start(MoveContext& m);
    static void tick(MoveContext& m);
};

struct PoundMove {
    static constexpr std::string_view name = "pound";
    static constexpr Move move = Move::pound;

    double top = 0; ///< The height that it began at.
    Vec3 drift{};   ///< The level velocity that it keeps.

    void start(MoveContext& m);
    void tick(MoveContext& m);
};

struct SlideMove {
    static constexpr std::string_view name = "slide";
    static constexpr Move move = Move::slide;

    bool is_spent = false; ///< A wall ended the slide; the next needs a new press.

    void start(MoveContext& m);
    void tick(MoveContext& m);
    void finish(MoveContext& m) const;
    [[nodiscard]] bool is_at_rest(const Moveset& /*moves*/) const { return !is_spent; }
};

/// A platformer's level velocity is made afresh each tick, of its steering and this.
struct Momentum {
    static constexpr std::string_view name = "momentum";
    static constexpr MoveStyle style = MoveStyle::platformer;

    Vec2 velocity{};
    Vec2 last_velocity{}; ///< The body's. Any change from it came from outside, and goes into the momentum.
    Ticks kick = 0;       ///< How much longer a wall jump or a bumper overrules steering.

    void start(MoveContext& m);
    void finish(MoveContext& m);
    static bool is_at_rest(const Moveset& moves) { return !moves.platformer.enabled; }
    void interrupt(Interruption cause) { *this = cause == Interruption::launch ? Momentum{} : *this; }
};

struct WallSlideMove {
    static constexpr std::string_view name = "wallslide";
    static constexpr Move move = Move::wall_slide;
    static constexpr MoveStyle style = MoveStyle::platformer;

    static void start(MoveContext& m);
    static void tick(MoveContext& m);
};

struct GroundDashMove {
    static constexpr std::string_view name = "ground_dash";
    static constexpr MoveStyle style = MoveStyle::platformer;

    Ticks wanted = 0; ///< How much longer a press made just before landing is remembered.

    void start(MoveContext& m);
    static bool has_body(const Motion& motion);
    static void tick(MoveContext& m);
    void interrupt(Interruption cause) { wanted = cause == Interruption::launch ? 0 : wanted; }
};

struct JumpMove {
    static constexpr std::string_view name = "jump";
    static constexpr MoveStyle style = MoveStyle::any;

    int air_jumps = 0;      ///< Left in this airtime.
    Ticks wanted = 0;       ///< How much longer a press is remembered.
    Ticks late = 0;         ///< How much longer the ground just left can be jumped from.
    bool is_rising = false; ///< By a jump, which letting go would cut short.

    void start(MoveContext& m);
    [[nodiscard]] bool is_at_rest(const Moveset& moves) const { return wanted == 0 && late == moves.jump.late + 1; }
    void interrupt(Interruption cause) { is_rising = is_rising && cause != Interruption::launch; }
    void refresh(const Moveset& moves) { air_jumps = moves.jump.air_jumps; }
};

/// Its state is that of any wall that can be jumped from, a platformer's too.
struct WallRunMove {
    static constexpr std::string_view name = "wallrun";
    static constexpr Move move = Move::wall_run;

    Plane plane;    ///< Through the body's feet, on the wall last run. No normal if any wall will do.
    Ticks late = 0; ///< How much longer it can be leapt from.

    void start(MoveContext& m);
    void tick(MoveContext& m) const;
    [[nodiscard]] bool is_at_rest(const Moveset& /*moves*/) const { return late == 0; }
};

struct FlightMove {
    static constexpr std::string_view name = "fly";
    static constexpr Move move = Move::fly;

    static void start(MoveContext& m);
    static void tick(MoveContext& m);
};

struct AirDashMove {
    static constexpr std::string_view name = "air_dash";
    static constexpr MoveStyle style = MoveStyle::platformer;

    bool is_spent = false;

    void start(MoveContext& m);
    static bool has_body(const Motion& motion);
    static void tick(MoveContext& m);
    void refresh(const Moveset& /*moves*/) { is_spent = false; }
};

struct HoverMove {
    static constexpr std::string_view name = "hover";
    static constexpr Move move = Move::hover;
    static constexpr MoveStyle style = MoveStyle::platformer;

    bool is_spent = false;

    void start(MoveContext& m);
    static void tick(MoveContext& m);
    void refresh(const Moveset& /*moves*/) { is_spent = false; }
};

struct KnockbackMove {
    static constexpr std::string_view name = "knockback";
    static constexpr Move move = Move::knockback;
    static constexpr MoveStyle style = MoveStyle::any;
    static constexpr bool is_forced = true;

    static void tick(MoveContext& m);
};

/// Out of a cannon.
struct FiredMove {
    static constexpr std::string_view name = "air";
    static constexpr Move move = Move::fired;
    static constexpr MoveStyle style = MoveStyle::any;
    static constexpr bool is_forced = true;

    static void tick(MoveContext& m);
};

/// The body hangs where it is while its spirit is in flight, and is not moved at all.
struct HackMove {
    static constexpr std::string_view name = "hack";
    static constexpr Move move = Move::hack;
};

struct PlatformerRunMove {
    static constexpr MoveStyle style = MoveStyle::platformer;

    static bool has_body(const Motion& /*motion*/) { return true; }
    static void tick(MoveContext& m);
};

/// Running, falling and swimming.
struct RunMove {
    static bool has_body(const Motion& /*motion*/) { return true; }
    static void tick(MoveContext& m);
};

/// One row for each move. They start in this order, and the first that has the body ticks.
struct MoveTable {
    SwimMove swim;
    Stamina stamina;
    GrappleMove grapple;
    BounceMove bounce;
    DashMove dash;
    PoundMove pound;
    SlideMove slide;
    Momentum momentum;
    WallSlideMove wall_slide;
    GroundDashMove ground_dash;
    JumpMove jump;
    WallRunMove wall;
    FlightMove flight;
    AirDashMove air_dash;
    HoverMove hover;
    KnockbackMove knockback;
    FiredMove fired;
    HackMove hack;
    // These two take any body that no other move has.
    PlatformerRunMove platformer_run;
    RunMove run;

    /// Of only those moves whose state has changed since it was made, so that adding a move changes no hash.
    [[nodiscard]] std::uint64_t identity() const;
};

} // namespace kheper
