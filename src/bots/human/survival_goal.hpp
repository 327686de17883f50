// Surviving waves: the bot fights, and mends glitches and shops where the level has them.
#pragma once

#include "bots/human/gunplay.hpp"

namespace kheper {

/// The bot always shoots. Each of these can be taken away, to see what it is worth against waves.
struct Habits {
    bool moves = true;
    bool hacks = true;
    bool mends = true;
    bool shops = true;
};

class SurvivalGoal {
public:
    SurvivalGoal(const Viewer& viewer, Reflexes& reflexes, const Habits& habits)
        : viewer_(viewer), reflexes_(reflexes), gunplay_(viewer, reflexes), habits_(habits) {}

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
