#include "sim/event.hpp"

#include <array>

namespace kheper {

std::string_view name_of(Event::Type type) {
    static constexpr auto names = std::to_array<std::string_view>({
        "jump",       "double_jump", "wall_jump", "land",      "dash",    "slide",      "pound",      "slam",
        "bounce",     "wallrun",     "winded",    "splash",    "boost",   "hover",      "wallslide",  "knockback",
        "bump",       "cannon",      "teleport",  "fire",      "melee",   "ability",    "swap",       "ricochet",
        "stick",      "bat",         "blast",     "shockwave", "blink",   "shatter",    "tracer",     "impact",
        "reload",     "dry_fire",    "hurt",      "death",     "form",    "transition", "wind_up",    "nowhere_to_go",
        "merge",      "wave",        "rest",      "cleared",   "recall",  "score",      "ammunition", "scrap",
        "glitch",     "mend",        "mended",    "buy",       "no_sale", "won",        "lost",       "hack_start",
        "hack",       "hack_miss",   "step_out",  "no_room",   "crumble", "machine",    "message",    "split",
        "checkpoint", "respawn",     "finish",
    });
    static_assert(names.size() == static_cast<std::size_t>(Event::Type::finish) + 1);
    return names[static_cast<std::size_t>(type)];
}

} // namespace kheper
