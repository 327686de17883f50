#pragma once

#include "bots/human/gunplay.hpp"
#include "bots/human/step_task.hpp"

namespace kheper {

/// Does a step that is aimed at something: a fight, a hack, a shot, an ability or stepping out.
class AimedTask final : public StepTask {
public:
    AimedTask(const Viewer& viewer, Reflexes& reflexes, const RouteStep& step)
        : viewer_(viewer), reflexes_(reflexes), gunplay_(viewer, reflexes), step_(step), first_body_(viewer.body().id) {
    }

    BotIntent intent() override;
    bool review() override;

private:
    using Act = RouteStep::Act;

    [[nodiscard]] bool is_to_be_fought(const SeenEnemy& enemy) const;
    [[nodiscard]] bool is_fight_over() const;
    [[nodiscard]] bool is_on_foot() const;
    [[nodiscard]] bool is_shot() const;

    void fight(BotIntent& intent);
    void hack(BotIntent& intent);
    void step_out(BotIntent& intent) const;
    void shoot(BotIntent& intent);
    void cast(BotIntent& intent, const Weapon& ability, Button button);

    Viewer viewer_;
    Reflexes& reflexes_;
    Gunplay gunplay_;
    RouteStep step_;
    BodyId first_body_;
    bool has_cast_ = false;
};

} // namespace kheper
