// A middling player of Endless and Circuit, for measuring their balance.
#pragma once

#include "replay/session.hpp"

namespace kheper {

/// It always shoots. Each of these can be taken away, to see what it is worth.
struct Habits {
    bool moves = true;
    bool hacks = true;
    bool mends = true;
    bool shops = true;
};

/// It knows where everything is, but turns no faster than a hand, aims a little off, and never dodges a shot.
class Bot {
public:
    Bot(const Session& session, const Habits& habits)
        : session_(session), habits_(habits), random_{session.world().seed} {}

    Command next_command();

private:
    struct Quarry {
        Vec3 centre{};
        double range = infinity;
        bool is_in_sight = false;
        bool is_glitch = false;
    };

    [[nodiscard]] Quarry quarry_at(const Vec3& centre) const;
    [[nodiscard]] Quarry choose_quarry() const;
    [[nodiscard]] Vec3 way_wanted(const Quarry& quarry) const;
    [[nodiscard]] ShortName purchase() const;
    void work_weapons(const Quarry& quarry, Command& command) const;
    [[nodiscard]] bool wants_to_hack() const;

    const Session& session_;
    Habits habits_;
    Random random_;
    Vec3 heading_{1, 0, 0};
    Vec2 aim_error_{}; ///< Degrees.
    double circling_ = 1;
};

} // namespace kheper
