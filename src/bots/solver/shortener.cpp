#include "bots/solver/shortener.hpp"

#include "bots/solver/rollout_policy.hpp"
#include "core/hash.hpp"
#include "sim/space.hpp"

namespace kheper {
namespace {

constexpr int rivals_a_batch = 32;
constexpr std::size_t beam_width = 16;
constexpr int milestones_a_stretch = 5;
constexpr double ticks_a_try = 3;

} // namespace

void Shortener::adopt_route() {
    route_ = tree_.finish()->commands_from_start();
    milestones_.clear();
    stretches_.clear();
    stretch_ = 0;
    Beam own;
    tree_.send({&tree_.root(), 1}, [&](int /*index*/, Rollout& rollout) {
        for (bool goes_on = true;; goes_on = rollout.play(route_[rollout.age()])) {
            if (rollout.is_on_beat() || !goes_on) {
                milestones_.push_back({rollout.player().motion.position, rollout.age(),
                                       rollout.context().objectives.work_left(rollout.world(), rollout.standing())});
            }
            if (!goes_on) {
                break;
            }
            if (rollout.age() % (Rollout::beat * milestones_a_stretch) == 0) {
                own.push_back(rival_at(rollout, static_cast<int>(milestones_.size()) - 1, 0));
            }
        }
    });
    // Each is played up to from the one before, not from the start.
    for (std::size_t index = 1; index < own.size(); ++index) {
        SearchNode& node = *own[index].node;
        node.parent = own[index - 1].node;
        node.commands = std::make_shared<const std::vector<Command>>(route_.begin() + node.parent->clock,
                                                                     route_.begin() + node.clock);
    }
    for (Rival& rival : own) {
        rival.kind = 0;
        stretches_.push_back({std::move(rival)});
    }
}

Shortener::Rival Shortener::rival_at(const Rollout& rollout, int milestone, double lag) const {
    constexpr double ticks_a_charge = 10;
    constexpr double ticks_a_speed = 0.05;
    constexpr double enough_health = 50;
    const Body& player = rollout.player();
    const Motion& motion = player.motion;
    const Vec3 along = direction(flat(beacon(motion.position, milestone, 300) - motion.position));
    // A dash's own speed ends with it.
    const Vec3 velocity =
        motion.move == Move::dash ? motion.course.heading * motion.course.exit_speed : motion.velocity;
    return {.node = std::make_shared<SearchNode>(rollout.node()),
            .milestone = milestone,
            .lag = lag,
            .handicap = std::max(enough_health - player.health, 0.0) - motion.states.stamina.charges * ticks_a_charge -
                        dot(velocity, along) * ticks_a_speed,
            .kind = hash_of_all(Vec3{glm::floor(motion.position / 128.0)}, player.def, motion.states.stamina.charges,
                                motion.grounded, motion.states.jump.air_jumps)};
}

std::optional<Shortener::Rival> Shortener::rival_in(const Rollout& rollout, int near_milestone) const {
    constexpr double reach = 320;
    constexpr double ticks_a_unit = 0.3;
    constexpr int horizon = 200;
    const SearchContext& context = rollout.context();
    const Vec3& feet = rollout.player().motion.position;
    const double work_left = context.objectives.work_left(rollout.world(), rollout.standing());
    int best = -1;
    double least = infinity;
    for (int index = near_milestone; index < std::min(near_milestone + horizon, static_cast<int>(milestones_.size()));
         ++index) {
        const Milestone& milestone = milestones_[index];
        const Vec3 line = milestone.feet - feet;
        // A little height is nothing, and more may be out of reach altogether.
        const double gap = length(flat(line)) + std::max(line.z - 48, 0.0) * 3 + std::max(-line.z - 96, 0.0) / 2;
        const double lag = rollout.attempt().clock + gap * ticks_a_unit - milestone.clock;
        if (gap < reach && lag < least && work_left <= milestone.work_left &&
            !cast_at_level(context.level, rollout.world(), feet + up * 20.0, line, contents::stops_bodies)) {
            best = index;
            least = lag;
        }
    }
    return best < 0 ? std::nullopt : std::optional(rival_at(rollout, best, least));
}

/// The last milestone, from this one on, that is within `reach`; or the one after, if that leads on.
Vec3 Shortener::beacon(const Vec3& feet, int milestone, double reach) const {
    const auto last = static_cast<int>(milestones_.size()) - 1;
    while (milestone < last && distance(flat(milestones_[milestone].feet), flat(feet)) < reach &&
           (milestones_[milestone + 1].work_left == milestones_[milestone].work_left ||
            distance(milestones_[milestone].feet, feet) < 48)) {
        ++milestone;
    }
    const Vec3& place = milestones_[milestone].feet;
    return milestone == last && last > 0 ? place + direction(place - milestones_[last - 1].feet) * 16.0 : place;
}

void Shortener::race(Rollout& rollout, int milestone, Beam& found) const {
    Random& random = rollout.random;
    const double reach = random.chance(0.5) ? random.between(100, 400) : random.between(400, 1400);
    RolloutPolicy policy(rollout, [&](const Vec3& feet) { return beacon(feet, milestone, reach); }, 0.08);
    const Ticks length =
        std::min(50 + random.below(90) + 20 * retries_, tree_.finish()->clock - rollout.attempt().clock);
    // A hard trick is likelier to come off if it is copied from the route.
    const Ticks copy_from = random.chance(retries_ > 0 ? 0.5 : 0.15) ? Rollout::beat * random.below(4) : longest_run;
    Ticks copied = 0;
    while (rollout.age() < length) {
        if (rollout.age() == copy_from) {
            copied = std::max(milestones_[milestone].clock - random.below(2 * Rollout::beat), 0);
        }
        const bool copies = rollout.age() >= copy_from && copied < std::ssize(route_);
        if (!rollout.play(copies ? route_[copied++] : policy.next())) {
            break;
        }
        if (rollout.is_on_beat() && rollout.player().motion.move != Move::hack) {
            if (std::optional<Rival> rival = rival_in(rollout, milestone)) {
                milestone = rival->milestone;
                found.push_back(std::move(*rival));
            }
        }
    }
}

void Shortener::enter(Rival rival) {
    Beam& beam = stretches_[std::min<std::size_t>(rival.milestone / milestones_a_stretch, stretches_.size() - 1)];
    // The first is the route's own.
    const auto others = beam | std::views::drop(1);
    auto loser = std::ranges::find(others, rival.kind, &Rival::kind);
    if (loser == beam.end() && beam.size() < beam_width) {
        beam.push_back(std::move(rival));
        return;
    }
    loser = loser != beam.end() ? loser : std::ranges::max_element(others, {}, &Rival::rank);
    if (rival.rank() < loser->rank()) {
        *loser = std::move(rival);
    }
}

double Shortener::least_lag(int first_stretch, int end_stretch) const {
    double least = infinity;
    for (int stretch = first_stretch; stretch < std::min(end_stretch, static_cast<int>(stretches_.size())); ++stretch) {
        least = std::min(least, std::ranges::min(stretches_[stretch], {}, &Rival::lag).lag);
    }
    return least;
}

void Shortener::move_on() {
    constexpr double lead_worth_keeping = 24;
    constexpr int most_retries = 8;
    const auto count = static_cast<int>(stretches_.size());
    const double finish_lag = tree_.finish()->clock - static_cast<double>(route_.size());
    const double lag_beyond = std::min(least_lag(stretch_ + 1, count), finish_lag);
    if (lag_beyond > least_lag(stretch_, stretch_ + 1) + lead_worth_keeping && retries_ < most_retries) {
        ++retries_;
        return;
    }
    retries_ = 0;
    if (++stretch_ == count) {
        idle_walks_ = -finish_lag < static_cast<double>(route_.size()) / 200 ? idle_walks_ + 1 : 0;
        gained_at_ = idle_walks_ == 0 ? tree_.ticks_played() : gained_at_;
        adopt_route();
    }
}

void Shortener::shorten() {
    std::vector<SearchNodePtr> starts;
    std::vector<int> milestones;
    for (int index = 0; index < rivals_a_batch; ++index) {
        // Where a lead is being lost, the mistake may have been made a little earlier.
        Beam& beam = stretches_[std::max(stretch_ - tree_.random.below(1 + std::min(retries_, 4)), 0)];
        Rival& rival = index == 0 ? beam.front() : *std::ranges::min_element(beam, {}, &Rival::rank);
        rival.handicap += ticks_a_try;
        starts.push_back(rival.node);
        milestones.push_back(rival.milestone);
    }
    std::vector<Beam> found(starts.size());
    tree_.send(starts, [&](int index, Rollout& rollout) { race(rollout, milestones[index], found[index]); });
    for (Rival& rival : found | std::views::join) {
        enter(std::move(rival));
    }
    move_on();
}

} // namespace kheper
