#include "bots/tester/tester.hpp"

#include "bots/tester/gunplay.hpp"
#include "bots/tester/traversal.hpp"

namespace kheper {
namespace {

class Tester {
public:
    Tester(const SessionConfig& config, const Route& route, const TrialOptions& options)
        : session_(config), steps_(route.steps), options_(options), reflexes_(session_, options.seed) {}

    TrialLog play() && {
        session_.mark("bot");
        begin(0);
        while (!session_.is_over() && log_.setbacks <= most_setbacks && !steps_.empty()) {
            reflexes_.observe();
            session_.advance(reflexes_.carry_out(intent()));
            follow();
        }
        log_.run = session_.run();
        return std::move(log_);
    }

private:
    using Ending = TrialLog::Entry::Ending;

    [[nodiscard]] bool has_befallen(Event::Type type) const {
        return std::ranges::count(session_.events(), type, &Event::type) > 0;
    }

    [[nodiscard]] bool is_stuck() const {
        const int seconds = steps_[step_].act == RouteStep::Act::fight ? 120 : 20;
        return session_.clock() - began_ > seconds * ticks_per_second;
    }

    void begin(int step) {
        step_ = step;
        began_ = session_.clock();
        traversal_.reset();
        gunplay_.reset();
        if (steps_.empty()) {
            return;
        }
        if (shedding_ > 0 || steps_[step].act >= RouteStep::Act::fight) {
            gunplay_ = std::make_unique<Gunplay>(session_, reflexes_, shedding_ > 0 ? step_out_ : steps_[step]);
        } else {
            traversal_ = std::make_unique<Traversal>(session_, reflexes_, steps_[step]);
        }
    }

    BotIntent intent() {
        BotIntent intent;
        if (is_stuck() || is_going_back_) {
            reflexes_.tap(intent, Button::retry);
        } else if (!reflexes_.is_startled()) {
            intent = traversal_ ? traversal_->intent() : gunplay_->intent();
        }
        return intent;
    }

    void note(Ending ending) {
        log_.entries.push_back({step_, ending, session_.clock(), last_.feet, last_.body, last_.health});
        log_.setbacks += ending == Ending::done ? 0 : 1;
    }

    void start_again() {
        if (!std::exchange(is_going_back_, false)) {
            note(is_stuck() ? Ending::stuck : Ending::died);
        }
        shedding_ = starts_bare_ ? 3 * ticks_per_second : 0; // By then, there is no room to step out.
        begin(saved_step_);
    }

    void follow() {
        if (has_befallen(Event::Type::respawn)) {
            start_again();
            return;
        }
        const Body& player = session_.player_body();
        last_ = {.feet = player.motion.position, .body = player.def, .health = player.health};
        if (gunplay_) {
            gunplay_->follow();
        }
        const bool is_done = traversal_ ? traversal_->has_arrived() : gunplay_->is_done();
        if (shedding_ > 0) {
            shedding_ = is_done ? 0 : shedding_ - 1;
            if (shedding_ == 0) {
                begin(step_);
            }
        } else if (is_done && step_ + 1 < std::ssize(steps_)) {
            note(Ending::done);
            begin(step_ + 1);
        }
        if (has_befallen(Event::Type::checkpoint)) {
            saved_step_ = step_;
            is_going_back_ = starts_bare_ = session_.attempt().splits.back().checkpoint == options_.bare_from;
            step_out_.origin = steps_[step_].origin;
        }
    }

    Session session_;
    std::span<const RouteStep> steps_;
    TrialOptions options_;
    Reflexes reflexes_;
    // One of the two, by the step's act.
    std::unique_ptr<Traversal> traversal_;
    std::unique_ptr<Gunplay> gunplay_;
    int step_ = 0;
    int saved_step_ = 0;
    Ticks began_ = 0;
    bool starts_bare_ = false; ///< From the checkpoint that is saved now.
    bool is_going_back_ = false;
    Ticks shedding_ = 0;
    RouteStep step_out_{.act = RouteStep::Act::step_out};
    TrialLog::Entry last_; ///< The player, as of the last tick alive.
    TrialLog log_;
};

/// Gravity shrinks with the rest, so that every move takes as long as it did.
void shrink(Moveset& moves, double factor) {
    for (double* reach :
         {&moves.run.speed, &moves.air.gravity, &moves.air.acceleration, &moves.air.strafe_gain, &moves.jump.height,
          &moves.jump.air_height, &moves.dash.speed, &moves.slide.speed, &moves.pound.bounce_factor,
          &moves.pound.least_bounce, &moves.pound.most_bounce, &moves.wall_run.speed, &moves.wall_run.leap_speed,
          &moves.wall_run.leap_height, &moves.flight.speed}) {
        *reach /= factor;
    }
}

void shrink(WeaponDef& ability, double factor) {
    ability.delivery.range /= factor;
    for (std::shared_ptr<Effect>& effect : ability.effects) {
        const std::shared_ptr<Effect> shorter = effect->with_less_reach(factor);
        effect = shorter ? shorter : effect;
    }
}

} // namespace

TrialLog play_route(const SessionConfig& config, const Route& route, const TrialOptions& options) {
    return Tester(config, route, options).play();
}

SessionConfig with_less_reach(const SessionConfig& config, double factor) {
    Defs defs = *config.defs;
    defs.rules.hack.range /= factor;
    for (BodyDef& body : std::get<DefTable<BodyDef>>(defs.tables).defs) {
        shrink(body.moves, factor);
        body.mass *= factor;
    }
    for (ForceDef& force : std::get<DefTable<ForceDef>>(defs.tables).defs) {
        force.most /= factor;
    }
    for (AbilityDef& ability : std::get<DefTable<AbilityDef>>(defs.tables).defs) {
        shrink(ability, factor);
    }
    return {config.level, std::make_shared<const Defs>(std::move(defs)), config.options, config.mods};
}

} // namespace kheper
