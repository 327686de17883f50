#pragma once

#include "bots/tester/reflexes.hpp"

namespace kheper {

/// Does the steps that are aimed at something: fights, hacks, shots and abilities.
class Gunplay {
public:
    Gunplay(const Session& session, Reflexes& reflexes, const RouteStep& step)
        : session_(session), reflexes_(reflexes), step_(step), first_body_(session.world().players.front().body) {}

    /// To be called after each tick.
    void follow();
    [[nodiscard]] bool is_done() const;
    BotIntent intent();

private:
    using Act = RouteStep::Act;
    using SeenEnemy = Reflexes::SeenEnemy;

    [[nodiscard]] bool can_see(const Vec3& place, Contents mask) const;
    [[nodiscard]] double range_to(const Vec3& place) const;
    [[nodiscard]] bool is_to_be_fought(const SeenEnemy& enemy) const;
    [[nodiscard]] bool is_fight_over() const;
    [[nodiscard]] bool is_shot() const;
    [[nodiscard]] const Weapon& weapon_in_hand() const;
    [[nodiscard]] const SeenEnemy* least(const std::function<double(const SeenEnemy&)>& cost) const;
    [[nodiscard]] const SeenEnemy* better_body() const;

    void go(BotIntent& intent, const Vec3& way);
    void attack(BotIntent& intent, const Vec3& place) const;
    void take(BotIntent& intent, const SeenEnemy& host);
    void fight(BotIntent& intent);
    void cast(BotIntent& intent, const Weapon& weapon, Button button);

    const Session& session_;
    Reflexes& reflexes_;
    const RouteStep& step_;
    BodyId first_body_;
    Vec3 heading_{};
    double circling_ = 1;
    bool has_cast_ = false;
};

} // namespace kheper
