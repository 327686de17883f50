// The bot's eyes and hands. All that it sees of others, and all that it does, passes through here and is held to its
// limits. It knows its own body and the level, doors and lifts included, without delay.
#pragma once

#include "bots/human/limits.hpp"
#include "bots/human/threats.hpp"
#include "replay/viewer.hpp"

#include <deque>

namespace kheper {

/// What the bot would like to do this tick.
struct BotIntent {
    Vec3 way{}; ///< In the world, and no longer than 1.
    std::optional<Aim> aim;
    Buttons buttons;
    ShortName buy{}; ///< An upgrade.
};

/// An enemy as it was one reaction ago.
struct SeenEnemy {
    BodyId id = BodyId::none;
    DefId<BodyDef> def;
    Vec3 centre{};
    Vec3 velocity{};
    double health = 0;
    int rounds = 0; ///< In its gun and its reserve.
    bool is_fresh = false;
    bool is_warded = false;
    bool is_winding_up = false;
    bool is_primed = false; ///< A husk that is about to burst.
    bool holds_a_room = false;
    bool comes_back = false;
};

class Reflexes {
public:
    Reflexes(const Viewer& viewer, const HumanLimits& its_limits, std::uint64_t seed)
        : limits(its_limits), random{seed}, viewer_(viewer), seed_(seed) {}

    /// To be called once a tick, before the bot decides anything.
    void observe();

    [[nodiscard]] std::span<const SeenEnemy> enemies() const { return seen_.front().enemies; }
    /// Those that it noticed, one reaction ago.
    [[nodiscard]] std::span<const Threat> threats() const { return seen_.front().threats; }
    /// Their centres, one reaction ago.
    [[nodiscard]] std::span<const Vec3> glitches() const { return seen_.front().glitches; }
    /// Where the enemy should be that long from now, if it has gone on as it was.
    [[nodiscard]] Vec3 predict(const SeenEnemy& enemy, double seconds_on = 0) const;
    /// Whether the hack's mark is on that body, and has been for one reaction.
    [[nodiscard]] bool has_marked(BodyId id) const;
    /// Whether the mark is on anyone now. This and the next only ever hold a press back, so they are not delayed.
    [[nodiscard]] bool has_any_mark() const { return seen_.back().marked != BodyId::none; }
    /// Whether the body is still there, and neither a ward nor the bot's having just left it keeps the hack out.
    [[nodiscard]] bool is_hackable(BodyId id) const;
    /// True for one reaction after a hack, a teleport or a death.
    [[nodiscard]] bool is_startled() const { return startled_ > 0; }
    /// Whether that happened to the bot's own body on the last tick.
    [[nodiscard]] bool has_felt(Event::Type type) const;

    /// Within `slack` degrees, as the bot believes: it does not know its own error.
    [[nodiscard]] bool is_aimed(Aim aim, double slack) const;
    [[nodiscard]] Aim aim_at(const Vec3& place) const;
    /// Asks for a new press: the button is let go first, if it is down.
    void tap(BotIntent& intent, Button button) const;
    /// As much of the intent as hands can do in one tick.
    Command carry_out(const BotIntent& intent);

    const HumanLimits limits;
    Random random; ///< For all of the bot's errors and whims. The world keeps its own.

private:
    struct Glimpse {
        std::vector<SeenEnemy> enemies;
        std::vector<Threat> threats;
        std::vector<Vec3> glitches;
        BodyId marked = BodyId::none;
    };

    [[nodiscard]] Glimpse look() const;
    void drift_aim_error();
    [[nodiscard]] Aim turned_toward(Aim wanted) const;

    Viewer viewer_;
    std::uint64_t seed_;
    std::deque<Glimpse> seen_; ///< One for each tick of the last reaction, oldest first.
    Ticks startled_ = 0;
    Vec2 error_{}; ///< Degrees of yaw and pitch. It drifts toward the next.
    Vec2 next_error_{};
};

} // namespace kheper
