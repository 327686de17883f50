#include "present/animator.hpp"

#include "present/light.hpp"

#include <algorithm>
#include <cmath>

namespace kheper {

Cue cue_for(Cue kind, WeaponSlot slot) {
    return static_cast<Cue>(static_cast<int>(kind) + 1 + static_cast<int>(slot));
}

void Animator::start(Pair& pair, Cue cue, bool is_held) const {
    if (model_->answers_to(cue)) {
        // What was fading is dropped only if it shows less than what takes its place.
        pair.front() = pair.back().weight > 0.3 || pair.front().weight < 0.3 ? pair.back() : pair.front();
        pair.back() = {.cue = cue, .is_held = is_held, .is_over = false};
    }
}

void Animator::play(Cue cue) {
    start(actions_, cue, false);
}

void Animator::advance(Pair& pair, std::optional<Cue> held) const {
    auto& [fading, latest] = pair;
    const bool is_playing_out = !latest.is_held && !latest.is_over && latest.seconds < 0.15;
    if (held && (latest.cue != held || latest.is_over) && !is_playing_out) {
        start(pair, *held, true);
    }
    latest.seconds += tick_seconds;
    latest.is_over = latest.is_over ||
                     (latest.is_held ? latest.cue != held : latest.seconds >= model_->answer_to(latest.cue).seconds);
    // A blow lands at once, a pose is struck quickly, and both are let go of slowly.
    const double rise = latest.is_held ? 0.03 : 0.012;
    ease(latest.weight, latest.is_over ? 0.0 : 1.0, latest.is_over ? 0.055 : rise);
    ease(fading.weight, 0.0, latest.weight > 0.95 ? 0.01 : 0.09);
}

void Animator::follow(const Travel& travel, std::optional<Cue> held) {
    // Below a full run, strides are both shorter and slower.
    const double effort = std::sqrt(std::min(travel.pace, 1.6));
    idled_ += tick_seconds;
    flinched_ += tick_seconds;
    if (model_->answers_to(Cue::run)) {
        strides_ += effort * tick_seconds / model_->answer_to(Cue::run).seconds;
    }
    ease(ready_, travel.is_ready ? 1.0 : 0.0, 0.07);
    ease(running_, std::min(effort * 1.25, 1.0), 0.05);
    ease(going_, travel.going, 0.05);
    const bool lacks_fall = travel.move == Cue::fall && !model_->answers_to(Cue::fall);
    advance(moves_, lacks_fall ? Cue::jump : travel.move);
    advance(actions_, held);
}

Pose::Layer Animator::layer_of(Cue cue, double share, double weight) const {
    return {model_->answer_to(cue).clip, share, weight, weight};
}

decltype(Pose::layers) Animator::layers() const {
    const auto share_of = [&](Cue cue, double seconds) {
        return model_->answers_to(cue) ? seconds / model_->answer_to(cue).seconds : 0;
    };
    const auto stride = [&](Cue cue, double way, double weight) {
        return layer_of(cue, glm::fract(way < 0 ? -strides_ : strides_), weight);
    };
    const auto move = [&](const Action& each) {
        // What flies goes on beating its wings.
        const double share = share_of(each.cue, each.seconds);
        return layer_of(each.cue, each.cue == Cue::fly ? glm::fract(share) : share, each.weight);
    };
    const double busy_legs = std::max({running_, moves_.front().weight, moves_.back().weight});
    const auto action = [&](const Action& each) {
        Pose::Layer layer = layer_of(each.cue, share_of(each.cue, each.seconds), each.weight);
        const bool is_flung = each.cue == Cue::stagger || each.cue == Cue::taken || each.cue == Cue::left;
        layer.legs_weight *= is_flung ? 1 : 1 - busy_legs;
        return layer;
    };
    const double sideways = std::abs(going_.y) / std::max(std::abs(going_.x) + std::abs(going_.y), 1e-3);
    const double flinch = share_of(Cue::flinch, flinched_);
    return {{layer_of(Cue::idle, glm::fract(share_of(Cue::idle, idled_)), 1),
             layer_of(Cue::ready, glm::fract(share_of(Cue::ready, idled_)), ready_),
             stride(Cue::run, going_.x + 0.3, running_),
             stride(Cue::strafe, going_.y, running_ * glm::smoothstep(0.3, 0.7, sideways)),
             move(moves_.front()),
             move(moves_.back()),
             action(actions_.front()),
             action(actions_.back()),
             {model_->answer_to(Cue::flinch).clip, std::min(flinch, 1.0), flinch < 1 ? 1.0 : 0.0,
              flinch < 1 ? 1.0 : 0.0, true}}};
}

} // namespace kheper
