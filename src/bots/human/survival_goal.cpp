#include "bots/human/survival_goal.hpp"

#include "sim/modes/survival/shop.hpp"

namespace kheper {
namespace {

void hold_fire(BotIntent& intent) {
    intent.buttons = intent.buttons.without({Buttons::bit(Button::fire)});
}

} // namespace

/// A mender is a gun that sends nothing at a body.
bool SurvivalGoal::is_for(const Weapon& gun, Job job) const {
    return gun.def &&
           (viewer_.defs()[gun.def].delivery.kind == WeaponDef::Delivery::Kind::self) == (job == Job::mending);
}

/// The least remote, unless the foe is too near to be ignored.
std::optional<Vec3> SurvivalGoal::glitch_to_mend(const SeenEnemy* foe) const {
    // Each swap costs time, so it lets a foe come nearer when the mender is already in hand.
    const double pressing_range = is_for(viewer_.body().kit.gun, Job::mending) ? 200 : 330;
    const std::span<const Vec3> glitches = reflexes_.glitches();
    const bool is_pressed = foe != nullptr && gunplay_.remoteness(reflexes_.predict(*foe)) < pressing_range;
    if (!habits_.mends || glitches.empty() || is_pressed) {
        return std::nullopt;
    }
    return std::ranges::min(glitches, {}, [&](const Vec3& glitch) { return gunplay_.remoteness(glitch); });
}

/// Health or a repair if it is short of either, and otherwise the cheapest lasting upgrade.
ShortName SurvivalGoal::purchase() const {
    constexpr double plenty = 60;
    std::vector<Offer> offers = offers_in(viewer_.world(), viewer_.player(), viewer_.level(), viewer_.defs());
    std::erase_if(offers, [&](const Offer& offer) {
        const bool is_early = (offer.upgrade->health > 0 && viewer_.body().health > plenty) ||
                              (offer.upgrade->board > 0 && survival_in(viewer_.world())->board > plenty);
        return offer.standing != Offer::Standing::for_sale || is_early;
    });
    const auto rank = [](const Offer& offer) { return std::pair(!offer.upgrade->modifiers.empty(), offer.price); };
    return offers.empty() ? ShortName{} : ShortName::of(std::ranges::min(offers, {}, rank).upgrade->name);
}

/// If its other gun is the one for the job, it holds its fire and swaps.
void SurvivalGoal::hold_gun_for(BotIntent& intent, Job job) const {
    const Kit& kit = viewer_.body().kit;
    if (!is_for(kit.gun, job) && is_for(kit.spare, job)) {
        hold_fire(intent);
        if (kit.gun.cooldown == 0) {
            reflexes_.tap(intent, Button::swap);
        }
    }
}

void SurvivalGoal::fight(BotIntent& intent, const SeenEnemy& foe) {
    // A body that waits for its return would be left undefended.
    const bool may_hack = habits_.hacks && viewer_.player().home == BodyId::none;
    gunplay_.fight(intent, foe, gunplay_.choose_host([&](const SeenEnemy& /*enemy*/) { return may_hack; }));
    hold_gun_for(intent, Job::fighting);
}

void SurvivalGoal::mend(BotIntent& intent, const Vec3& glitch) {
    // Ammunition is short and a glitch stays put, so it waits until it is near and well aimed.
    constexpr double longest_range = 600;
    constexpr double slack = 5; // Degrees.
    gunplay_.circle(intent, glitch);
    gunplay_.attack(intent, glitch);
    if (gunplay_.range_to(glitch) > longest_range || !reflexes_.is_aimed(reflexes_.aim_at(glitch), slack)) {
        hold_fire(intent);
    }
    hold_gun_for(intent, Job::mending);
}

/// Goes back to the start, to meet the next wave there.
void SurvivalGoal::regroup(BotIntent& intent) {
    const Vec3 line = flat(viewer_.level().start.feet - viewer_.body().motion.position);
    if (length(line) > 150) {
        gunplay_.go(intent, line);
        intent.aim = aim_along(intent.way);
    }
}

BotIntent SurvivalGoal::intent() {
    BotIntent intent;
    if (reflexes_.is_startled()) {
        return intent;
    }
    const SeenEnemy* foe = gunplay_.choose_foe([](const SeenEnemy& /*enemy*/) { return true; });
    if (const std::optional<Vec3> glitch = glitch_to_mend(foe)) {
        mend(intent, *glitch);
    } else if (foe != nullptr) {
        fight(intent, *foe);
    } else {
        regroup(intent);
    }
    if (!habits_.moves) {
        intent.way = {};
        intent.buttons = intent.buttons.without({Buttons::bit(Button::dash)}).without({Buttons::bit(Button::jump)});
    }
    intent.buy = habits_.shops ? purchase() : ShortName{};
    return intent;
}

} // namespace kheper
