#pragma once

// What happened in fights that were played to their end.

#include "bots/balance/blind_scripts.hpp"
#include "bots/human/bot.hpp"

namespace kheper {

/// The player's time in one kind of body.
struct BodyRecord {
    int visits = 0;
    Ticks ticks = 0;
    double harm_done =
        0; ///< No more than each victim had. The allies that it made count for it, however long they last.
    double harm_taken = 0;
    double distance = 0;  ///< Travelled over the ground, and not by the hack.
    double husk_harm = 0; ///< Done by it once it was left.

    BodyRecord& operator+=(const BodyRecord& other);
};

struct FightRecord {
    int fights = 0;
    int clears = 0;
    Ticks ticks = 0; ///< From the first enemy's arrival.
    Ticks longest = 0;
    Ticks ticks_in_clears = 0;
    std::int64_t style_in_clears = 0;
    int kills = 0;
    int hacks = 0;
    std::vector<double> kill_distances;
    std::vector<BodyRecord> bodies; ///< By the index of their definition.

    FightRecord& operator+=(const FightRecord& other);
    [[nodiscard]] double a_minute(double count) const { return ticks > 0 ? count * 60 / to_seconds(ticks) : 0; }
    [[nodiscard]] double median_kill_distance() const;
};

/// Who plays a fight: the script if there is one, and otherwise the bot.
struct Fighter {
    Skill skill = Skill::ordinary;
    Habits habits;
    const BlindScript* script = nullptr;
};

/// One that has not ended by then is not cleared.
inline constexpr Ticks longest_fight = 3 * 60 * ticks_per_second;

/// Plays that many seeds, from the config's own. If `first_run` is given, it gets the first.
FightRecord play_fights(const SessionConfig& config, const Fighter& fighter, int seeds, Run* first_run = nullptr);

} // namespace kheper
