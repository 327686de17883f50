// The occasions on which a visual is shown. `rules/game.toml` names one for each.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// Each occasion: its key, which is also the name of its usual visual, and when it is.
#define KHEPER_OCCASIONS(ROW)                                                                                          \
    ROW(flash, "at the muzzle of a gun that names no `flash`")                                                         \
    ROW(streak, "along a ray whose `look.trail` is `streak`")                                                          \
    ROW(pellets, "in place of `streak`, for a shot with several pellets")                                              \
    ROW(lightning, "along a ray whose `look.trail` is `lightning`")                                                    \
    ROW(rail, "along a ray whose `look.trail` is `rail`")                                                              \
    ROW(surge_trail, "along a surging body's ray, as well as the weapon's own trail")                                  \
    ROW(swing, "across a swing that names no `trail`. Its range is 100 units")                                         \
    ROW(flight, "in each tick behind a projectile that has a model and names no `flight`")                             \
    ROW(exhaust, "in place of `flight`, behind an explosive that does not drop")                                       \
    ROW(impact, "where a weapon that names no `impact` hits")                                                          \
    ROW(blast, "for a fiery blast whose weapon names none. Its radius is 100 units")                                   \
    ROW(shockwave, "for a blast with no fire. Its radius is 100 units")                                                \
    ROW(vortex, "for a blast that pulls. Its radius is 100 units")                                                     \
    ROW(ricochet, "where a projectile bounces or sticks")                                                              \
    ROW(shatter, "where a prop breaks, or a projectile is batted, merged or shot")                                     \
    ROW(trip, "where a mine is tripped")                                                                               \
    ROW(commit, "at the weapon of an enemy that commits to an attack")                                                 \
    ROW(hurt, "when the player is hurt")                                                                               \
    ROW(weak_point, "on a body that is hit at a weak point")                                                           \
    ROW(stagger, "on a body that is staggered")                                                                        \
    ROW(ward_break, "on a body whose ward breaks")                                                                     \
    ROW(parry, "ahead of a body that parries")                                                                         \
    ROW(charm, "on a body that is charmed")                                                                            \
    ROW(death, "on a dying body that names no `death_visual`")                                                         \
    ROW(crumble, "on a body that crumbles")                                                                            \
    ROW(coming, "in each tick where a body is about to appear")                                                        \
    ROW(form, "on a body that appears or is called back")                                                              \
    ROW(hack_thread, "along the line from a hacker to its target")                                                     \
    ROW(hack_seize, "on the target of a hack, as the hack sets off")                                                   \
    ROW(hack_arrival, "from the eye to the feet of the body that a hack has taken")                                    \
    ROW(hack_ready, "when a kill makes the hack ready")                                                                \
    ROW(step_out, "as `hack_arrival` is, when a player steps out or respawns")                                         \
    ROW(surge, "on a body that begins to surge")                                                                       \
    ROW(husk_thrown, "on the body that a hack has left")                                                               \
    ROW(husk_flight, "in each tick behind a husk that is fast enough to hurt")                                         \
    ROW(husk_hit, "on a husk that hits something")                                                                     \
    ROW(husk_burst, "where a husk bursts, as well as its blast")                                                       \
    ROW(land, "at the feet of a body that lands hard")                                                                 \
    ROW(air_jump, "at the feet of a body that jumps from the air or a wall")                                           \
    ROW(dash_jump, "at the feet of a body that jumps out of a dash")                                                   \
    ROW(slam, "where a pound lands")                                                                                   \
    ROW(splash, "where a body enters a liquid")                                                                        \
    ROW(slide, "in each tick at the feet of a sliding player")                                                         \
    ROW(speed, "at the eye of a fast player, more often the faster they go")                                           \
    ROW(blink, "along the line of a blink")                                                                            \
    ROW(boost, "on a boost, a teleport or a checkpoint")                                                               \
    ROW(volume, "in each tick within a trigger that is worth finding")                                                 \
    ROW(finish, "in each tick within the finish")                                                                      \
    ROW(mend, "along the mender's beam")                                                                               \
    ROW(mending, "in place of `mend`, while the beam meets a glitch")                                                  \
    ROW(mended, "where a glitch is gone")                                                                              \
    ROW(glitch, "where a glitch appears")

namespace kheper {

enum class Occasion : std::uint8_t {
#define KHEPER_OCCASION_ENUMERATOR(name, when) name,
    KHEPER_OCCASIONS(KHEPER_OCCASION_ENUMERATOR)
#undef KHEPER_OCCASION_ENUMERATOR
};

struct OccasionText {
    std::string_view name;
    std::string_view help;
};

/// In the enumeration's order.
inline constexpr std::array occasion_texts{
#define KHEPER_OCCASION_TEXT(name, when) OccasionText{#name, "The visual that is shown " when "."},
    KHEPER_OCCASIONS(KHEPER_OCCASION_TEXT)
#undef KHEPER_OCCASION_TEXT
};

} // namespace kheper
