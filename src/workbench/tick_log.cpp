#include "workbench/tick_log.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

namespace kheper {

std::string reason_for(const Transition& transition) {
    std::string reason;
    const auto add = [&](Condition::Kind kind, bool is_negated) {
        if (kind != Condition::Kind::always) {
            reason += fmt::format("{}{}{}", reason.empty() ? "" : " and ", is_negated ? "not " : "", name_of(kind));
        }
    };
    const auto add_figures = [&](const Condition& condition) {
        reason += condition.distance > 0 ? fmt::format(", distance {:g}", condition.distance) : "";
        reason += condition.share > 0 ? fmt::format(", share {:g}", condition.share) : "";
        reason += condition.count > 0 ? fmt::format(", count {}", condition.count) : "";
        reason += condition.signal.empty() ? "" : ", name " + condition.signal;
    };
    add(transition.when.kind, transition.when.is_negated);
    add(transition.also, false);
    add_figures(transition.when);
    for (const Condition& condition : transition.all) {
        add(condition.kind, condition.is_negated);
        add_figures(condition);
    }
    if (transition.after > 0) {
        reason += fmt::format("{}after {:.2g} s", reason.empty() ? "" : ", ", to_seconds(transition.after));
    }
    return reason.empty() ? "at once" : reason;
}

void TickLog::follow(const Session& session) {
    constexpr std::size_t most_changes = 8;
    const Ticks clock = session.clock();
    const Body& player = session.player_body();
    cut_after(clock - 1);
    samples_.push_back({clock, player.motion.position, velocity_of(player, session.world()), player.motion.grounded});
    // A hacker takes its brain along.
    const auto was_left = [&](BodyId id) {
        return std::ranges::any_of(session.events(), [&](const Event& other) {
            const auto* change = other.get_if<payload::BodyChange>();
            return change != nullptr && change->left == id;
        });
    };
    for (const Event& event : session.events()) {
        const Body* body = session.world().find(event.body);
        if (const auto* blast = event.get_if<payload::Blast>()) {
            blasts_.push_back({clock, event.position, blast->radius});
        } else if (event.type == Event::Type::transition && body != nullptr && body->mind.brain &&
                   !was_left(event.body)) {
            const BrainDef& brain = session.defs()[body->mind.brain];
            const auto& [state, number] = event.as<payload::Transition>();
            const Transition& taken = brain.transition_of(state, number);
            std::vector<Change>& changes = changes_[event.body];
            changes.push_back({clock, brain.state_names[state], brain.state_names[taken.to], reason_for(taken)});
            changes.erase(changes.begin(), changes.end() - std::min(std::ssize(changes), std::ptrdiff_t{most_changes}));
        }
    }
    std::erase_if(samples_, [&](const Sample& sample) { return sample.clock <= clock - memory; });
    std::erase_if(blasts_, [&](const Blast& blast) { return blast.clock <= clock - ticks_per_second; });
    std::erase_if(changes_, [&](const auto& entry) { return session.world().find(entry.first) == nullptr; });
}

void TickLog::cut_after(Ticks clock) {
    const auto is_later = [&](const auto& entry) { return entry.clock > clock; };
    std::erase_if(samples_, is_later);
    std::erase_if(blasts_, is_later);
    for (auto& [id, changes] : changes_) {
        std::erase_if(changes, is_later);
    }
}

void TickLog::lap(std::string_view part) {
    const Clock::time_point now = Clock::now();
    const double taken = std::chrono::duration<double, std::micro>(now - std::exchange(lap_began_, now)).count();
    const auto cost = std::ranges::find(costs_, part, &Cost::part);
    if (cost == costs_.end()) {
        costs_.push_back({part, taken});
    } else {
        cost->microseconds = glm::mix(cost->microseconds, taken, 0.03);
    }
}

std::span<const TickLog::Change> TickLog::changes_of(BodyId id) const {
    const auto found = changes_.find(id);
    return found == changes_.end() ? std::span<const Change>() : found->second;
}

} // namespace kheper
