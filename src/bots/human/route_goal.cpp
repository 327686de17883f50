#include "bots/human/route_goal.hpp"

#include "bots/human/aimed_task.hpp"
#include "bots/human/side_on_traversal.hpp"
#include "bots/human/traversal.hpp"

namespace kheper {

RouteGoal::RouteGoal(const Viewer& viewer, Reflexes& reflexes, std::span<const RouteStep> steps, int bare_from)
    : viewer_(viewer), reflexes_(reflexes), steps_(steps), bare_from_(bare_from) {
    if (!steps.empty()) {
        begin(0);
    }
}

bool RouteGoal::is_stuck() const {
    const int seconds = steps_[step_].act == RouteStep::Act::fight ? 120 : 20;
    return viewer_.clock() - began_ > seconds * ticks_per_second;
}

std::unique_ptr<StepTask> RouteGoal::task_for(const RouteStep& step) const {
    if (stepping_out_ > 0) {
        return std::make_unique<AimedTask>(viewer_, reflexes_,
                                           RouteStep{.act = RouteStep::Act::step_out, .origin = step.origin});
    }
    if (step.act >= RouteStep::Act::fight) {
        return std::make_unique<AimedTask>(viewer_, reflexes_, step);
    }
    if (viewer_.mode().is_side_on()) {
        return std::make_unique<SideOnTraversal>(viewer_, reflexes_, step);
    }
    return std::make_unique<Traversal>(viewer_, reflexes_, step);
}

void RouteGoal::begin(int step) {
    step_ = step;
    began_ = viewer_.clock();
    task_ = task_for(steps_[step]);
}

void RouteGoal::note(Ending ending) {
    log_.results.push_back({step_, ending, viewer_.clock(), latest_.feet, latest_.body, latest_.health});
    log_.setbacks += ending == Ending::done ? 0 : 1;
}

void RouteGoal::start_again() {
    constexpr Ticks patience = 3 * ticks_per_second; // Any longer, and there is no room to step out.
    if (!std::exchange(is_going_back_, false)) {
        note(is_stuck() ? Ending::stuck : Ending::died);
    }
    stepping_out_ = starts_bare_ && viewer_.mode().allows_hack ? patience : 0;
    begin(saved_step_);
}

void RouteGoal::review() {
    if (!task_) {
        return;
    }
    if (reflexes_.has_felt(Event::Type::respawn)) {
        start_again();
        return;
    }
    const Body& body = viewer_.body();
    latest_ = {.feet = body.motion.position, .body = body.def, .health = body.health};
    const bool is_done = task_->review();
    if (stepping_out_ > 0) {
        stepping_out_ = is_done ? 0 : stepping_out_ - 1;
        if (stepping_out_ == 0) {
            begin(step_);
        }
    } else if (is_done && step_ + 1 < std::ssize(steps_)) {
        note(Ending::done);
        begin(step_ + 1);
    }
    // Whichever hero reached it, it is saved for all.
    if (std::ranges::count(viewer_.events(), Event::Type::checkpoint, &Event::type) > 0) {
        saved_step_ = step_;
        starts_bare_ = viewer_.attempt().splits.back().checkpoint == bare_from_;
        is_going_back_ = starts_bare_;
    }
}

BotIntent RouteGoal::intent() {
    BotIntent intent;
    if (!task_) {
        return intent;
    }
    if (is_stuck() || is_going_back_) {
        reflexes_.tap(intent, Button::retry);
    } else if (!reflexes_.is_startled()) {
        intent = task_->intent();
    }
    return intent;
}

} // namespace kheper
