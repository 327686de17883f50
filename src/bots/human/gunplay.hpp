// How the bot fights, on a route and against waves alike. Whom to fight, and when, is for its goal to say.
#pragma once

#include "bots/human/footwork.hpp"
#include "bots/human/habits.hpp"
#include "bots/human/reflexes.hpp"

#include <functional>

namespace kheper {

class Gunplay {
public:
    using EnemyFilter = std::function<bool(const SeenEnemy&)>;

    Gunplay(const Viewer& viewer, Reflexes& reflexes, const Habits& habits = {})
        : viewer_(viewer), reflexes_(reflexes), habits_(habits), footwork_(viewer, reflexes) {}

    [[nodiscard]] bool can_see(const Vec3& place, Contents mask) const;
    [[nodiscard]] double range_to(const Vec3& place) const;
    /// The range, plus a penalty if the place is out of sight.
    [[nodiscard]] double remoteness(const Vec3& place) const;
    /// The gun, or the melee weapon once the gun is empty.
    [[nodiscard]] const Weapon& weapon_in_hand() const;

    /// Null if every enemy costs infinitely much. Good until the next tick, as are the two below.
    [[nodiscard]] const SeenEnemy* cheapest_enemy(const std::function<double(const SeenEnemy&)>& cost) const;
    /// The least remote, and the least far to turn to. Null if there is none.
    [[nodiscard]] const SeenEnemy* choose_foe(const EnemyFilter& is_wanted) const;
    /// The one in sight that pays best to hack. Null if none pays.
    [[nodiscard]] const SeenEnemy* choose_host(const EnemyFilter& is_wanted) const;

    /// Heads that way, round obstacles, drops and threats.
    void go(BotIntent& intent, const Vec3& way) { footwork_.go(intent, way); }
    /// Closes to the range that suits its weapon, and strafes round the place.
    void circle(BotIntent& intent, const Vec3& place);
    /// Aims, and fires or strikes once it is on target.
    void attack(BotIntent& intent, const Vec3& place) const;
    /// Closes on the body, and hacks it once it is marked.
    void take(BotIntent& intent, const SeenEnemy& host);
    /// Circles the foe. Meanwhile it takes `host` or, if that is null, attacks the foe.
    void fight(BotIntent& intent, const SeenEnemy& foe, const SeenEnemy* host);

private:
    [[nodiscard]] WeaponDef::Delivery delivery() const;
    /// Degrees from the aim.
    [[nodiscard]] double turn_to(const Vec3& place) const;
    /// Whether its neck lets it look there.
    [[nodiscard]] bool can_face(const Vec3& place) const;
    /// Whether a shot there would set off an explosive that is near enough to hurt it.
    [[nodiscard]] bool is_shot_rash(const Vec3& place) const;
    /// The distance that it likes to fight from.
    [[nodiscard]] double fighting_range() const;
    /// False if the ability is of no use against that foe now.
    bool use_ability(BotIntent& intent, const SeenEnemy& foe, const Weapon& ability, Button button) const;
    [[nodiscard]] bool is_stranded(const SeenEnemy& foe) const;

    Viewer viewer_;
    Reflexes& reflexes_;
    Habits habits_;
    Footwork footwork_;
    double circling_ = 1; ///< To its right, or -1 for its left.
};

} // namespace kheper
