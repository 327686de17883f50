// The limits of an ordinary player's eyes and hands. All that the tester sees of others, and all that it does,
// passes through here.
#pragma once

#include "replay/session.hpp"

#include <deque>

namespace kheper {

/// What the tester would like to do this tick.
struct BotIntent {
    Vec3 way{}; ///< No longer than 1.
    std::optional<Aim> aim;
    Buttons buttons;
};

class Reflexes {
public:
    static constexpr Ticks reaction = ticks_per_second / 4;
    static constexpr double turn_speed = 360;   ///< Degrees a second.
    static constexpr double aim_error = 3;      ///< Degrees, at most.
    static constexpr double timing_error = 0.1; ///< Seconds between its earliest and its latest press.

    struct SeenEnemy {
        BodyId id = BodyId::none;
        DefId<BodyDef> def;
        Vec3 centre{};
        Vec3 velocity{};
        double worth = 0;
        bool holds_a_room = false;
        bool comes_back = false;

        /// Where it should be by then, if it has gone on as it was.
        [[nodiscard]] Vec3 expected(double seconds_on = 0) const {
            return centre + flat(velocity) * (to_seconds(reaction) + seconds_on);
        }
    };

    Reflexes(const Session& session, std::uint64_t seed) : random{seed}, session_(session) {}

    /// To be called once a tick, before anything else.
    void observe();
    /// The enemies as they were one reaction ago.
    [[nodiscard]] std::span<const SeenEnemy> enemies() const { return seen_.front().enemies; }
    /// Whether the hack's mark is on that body, and has been for one reaction.
    [[nodiscard]] bool has_marked(BodyId id) const;
    /// True for one reaction after a hack, a teleport or a death.
    [[nodiscard]] bool is_startled() const { return startled_ > 0; }
    /// As it believes, not knowing its own error.
    [[nodiscard]] bool is_aimed(Aim aim, double slack) const;
    [[nodiscard]] Aim aim_at(const Vec3& place) const;
    /// Asks for a new press: the button is let go first, if it is down.
    void tap(BotIntent& intent, Button button) const;
    Command carry_out(const BotIntent& intent);

    Random random;

private:
    struct View {
        std::vector<SeenEnemy> enemies;
        BodyId marked = BodyId::none;
    };

    const Session& session_;
    std::deque<View> seen_;
    Ticks startled_ = 0;
    Vec2 error_{}; ///< Degrees. It drifts toward the next.
    Vec2 next_error_{};
};

} // namespace kheper
