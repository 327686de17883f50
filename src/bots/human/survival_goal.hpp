// Surviving waves: the bot fights, and mends glitches and shops where the level has them.
#pragma once

#include "bots/human/gunplay.hpp"
#include "bots/human/habits.hpp"

namespace kheper {

class SurvivalGoal {
public:
    SurvivalGoal(const Viewer& viewer, Reflexes& reflexes, const Habits& habits)
        : viewer_(viewer), reflexes_(reflexes), gunplay_(viewer, reflexes, habits), habits_(habits) {}

    BotIntent intent();

private:
    enum class Job : bool { fighting, mending };

    [[nodiscard]] bool is_for(const Weapon& gun, Job job) const;
    [[nodiscard]] std::optional<Vec3> glitch_to_mend(const SeenEnemy* foe) const;
    [[nodiscard]] ShortName purchase() const;
    void hold_gun_for(BotIntent& intent, Job job) const;
    void fight(BotIntent& intent, const SeenEnemy& foe);
    void mend(BotIntent& intent, const Vec3& glitch);
    void regroup(BotIntent& intent);

    Viewer viewer_;
    Reflexes& reflexes_;
    Gunplay gunplay_;
    Habits habits_;
};

} // namespace kheper
