#include "replay/solver/expedition.hpp"

namespace kheper {
namespace {

std::span<const Command> commands_since_parent(const Moment& moment) {
    return std::span(*moment.commands).first(moment.clock - moment.parent->clock);
}

std::size_t bytes_in(const Attempt& attempt) {
    const World& world = attempt.world;
    return sizeof attempt + world.bodies.size() * sizeof(Body) + world.props.size() * sizeof(Prop) +
           world.machines.size() * sizeof(MachineState) + world.projectiles.size() * sizeof(Projectile);
}

} // namespace

std::vector<Command> Moment::commands_from_start() const {
    std::vector<Command> all(clock);
    for (const Moment* moment = this; moment->parent; moment = moment->parent.get()) {
        std::ranges::copy(commands_since_parent(*moment), all.begin() + moment->parent->clock);
    }
    return all;
}

Sortie::Sortie(const Ground& ground, MomentPtr from, std::uint64_t seed, Scratch& scratch)
    : random{seed}, ground_(ground), from_(std::move(from)), scratch_(scratch), start_(from_->snapshot),
      standing_(from_->standing) {
    play_up_to(*from_);
    if (!start_) {
        start_ = std::make_shared<const Attempt>(attempt_);
    }
}

void Sortie::play_up_to(const Moment& moment) {
    std::vector<const Moment*> forgotten;
    const Moment* known = &moment;
    for (; !known->snapshot; known = known->parent.get()) {
        forgotten.push_back(known);
    }
    attempt_ = *known->snapshot;
    for (const Moment* next : forgotten | std::views::reverse) {
        for (const Command& command : commands_since_parent(*next)) {
            advance(attempt_, command, ground_.level, ground_.defs, scratch_, events_);
            ++ticks_;
        }
    }
}

bool Sortie::play(const Command& wanted) {
    commands_->push_back(ground_.bans.filter(wanted));
    advance(attempt_, commands_->back(), ground_.level, ground_.defs, scratch_, events_);
    ++ticks_;
    // By the clock rather than the sortie's age, so that a line of play has one standing however it was cut up.
    if (attempt_.clock % beat == 0) {
        ground_.chores.update(standing_, world());
    }
    failed_ = attempt_.deaths > 0 || attempt_.clock > longest_run || ground_.bans.are_broken_by(player(), events_);
    return !failed_ && attempt_.outcome == Outcome::running;
}

Expedition::Expedition(const Venue& venue, Bans bans, std::uint64_t seed, int threads)
    : random{seed}, ground_{*venue.level, *venue.defs, std::move(bans), Chores(*venue.level, *venue.defs)},
      scratches_(threads), root_(std::make_shared<Moment>()) {
    root_->snapshot = std::make_shared<const Attempt>(start_attempt(ground_.level, ground_.defs, venue.options));
    ground_.chores.update(root_->standing, root_->snapshot->world);
}

void Expedition::send(std::span<const MomentPtr> starts, const std::function<void(int, Sortie&)>& lead) {
    struct Report {
        std::uint64_t seed = 0;
        std::int64_t ticks = 0;
        std::shared_ptr<const Attempt> start;
        MomentPtr finish;
    };
    std::vector<Report> reports(starts.size());
    for (Report& report : reports) {
        report.seed = random.next();
    }
    in_parallel(static_cast<int>(starts.size()), static_cast<int>(scratches_.size()), [&](int index, int worker) {
        Report& report = reports[index];
        Sortie sortie(ground_, starts[index], report.seed, scratches_[worker]);
        lead(index, sortie);
        report.ticks = sortie.ticks_;
        report.start = sortie.start_;
        if (sortie.attempt().outcome == Outcome::finished && !sortie.has_failed()) {
            report.finish = std::make_shared<Moment>(sortie.moment());
        }
    });
    for (std::size_t index = 0; index < reports.size(); ++index) {
        Report& report = reports[index];
        ticks_played_ += report.ticks;
        remember(starts[index], std::move(report.start));
        if (report.finish && (!finish_ || report.finish->clock < finish_->clock)) {
            finish_ = report.finish;
        }
    }
}

void Expedition::remember(const MomentPtr& moment, std::shared_ptr<const Attempt> snapshot) {
    constexpr std::size_t most_bytes = 384U << 20U;
    if (moment->snapshot) {
        return;
    }
    remembered_bytes_ += bytes_in(*snapshot);
    moment->snapshot = std::move(snapshot);
    remembered_.push_back(moment);
    for (; remembered_bytes_ > most_bytes; remembered_.pop_front()) {
        remembered_bytes_ -= bytes_in(*std::exchange(remembered_.front()->snapshot, nullptr));
    }
}

} // namespace kheper
