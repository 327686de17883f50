#include "bots/solver/search_tree.hpp"

namespace kheper {
namespace {

std::span<const Command> commands_since_parent(const SearchNode& node) {
    return std::span(*node.commands).first(node.clock - node.parent->clock);
}

std::size_t bytes_in(const Attempt& attempt) {
    const World& world = attempt.world;
    return sizeof attempt + world.bodies.size() * sizeof(Body) + world.props.size() * sizeof(Prop) +
           world.machines.size() * sizeof(MachineState) + world.projectiles.size() * sizeof(Projectile);
}

} // namespace

std::vector<Command> SearchNode::commands_from_start() const {
    std::vector<Command> all(clock);
    for (const SearchNode* node = this; node->parent; node = node->parent.get()) {
        std::ranges::copy(commands_since_parent(*node), all.begin() + node->parent->clock);
    }
    return all;
}

Rollout::Rollout(const SearchContext& context, SearchNodePtr from, std::uint64_t seed, Scratch& scratch)
    : random{seed}, context_(context), from_(std::move(from)), scratch_(scratch), start_(from_->snapshot),
      standing_(from_->standing) {
    play_up_to(*from_);
    if (!start_) {
        start_ = std::make_shared<const Attempt>(attempt_);
    }
}

void Rollout::play_up_to(const SearchNode& node) {
    std::vector<const SearchNode*> forgotten;
    const SearchNode* known = &node;
    for (; !known->snapshot; known = known->parent.get()) {
        forgotten.push_back(known);
    }
    attempt_ = *known->snapshot;
    for (const SearchNode* next : forgotten | std::views::reverse) {
        for (const Command& command : commands_since_parent(*next)) {
            advance(attempt_, command, context_.level, context_.defs, scratch_, events_);
            ++ticks_;
        }
    }
}

bool Rollout::play(const Command& wanted) {
    commands_->push_back(context_.bans.filter(wanted));
    advance(attempt_, commands_->back(), context_.level, context_.defs, scratch_, events_);
    ++ticks_;
    // By the clock rather than the rollout's age, so that a line of play has one standing however it was cut up.
    if (attempt_.clock % beat == 0) {
        context_.objectives.update(standing_, world());
    }
    failed_ = attempt_.deaths > 0 || attempt_.clock > longest_run || context_.bans.are_broken_by(player(), events_);
    return !failed_ && attempt_.outcome == Outcome::running;
}

SearchTree::SearchTree(const SessionConfig& config, MoveBans bans, std::uint64_t seed, int threads)
    : random{seed}, context_{*config.level, *config.defs, std::move(bans), Objectives(*config.level, *config.defs)},
      scratches_(threads), root_(std::make_shared<SearchNode>()) {
    root_->snapshot = std::make_shared<const Attempt>(start_attempt(context_.level, context_.defs, config.options));
    context_.objectives.update(root_->standing, root_->snapshot->world);
}

void SearchTree::send(std::span<const SearchNodePtr> starts, const std::function<void(int, Rollout&)>& lead) {
    struct Report {
        std::uint64_t seed = 0;
        std::int64_t ticks = 0;
        std::shared_ptr<const Attempt> start;
        SearchNodePtr finish;
    };
    std::vector<Report> reports(starts.size());
    for (Report& report : reports) {
        report.seed = random.next();
    }
    in_parallel(static_cast<int>(starts.size()), static_cast<int>(scratches_.size()), [&](int index, int worker) {
        Report& report = reports[index];
        Rollout rollout(context_, starts[index], report.seed, scratches_[worker]);
        lead(index, rollout);
        report.ticks = rollout.ticks_;
        report.start = rollout.start_;
        if (rollout.attempt().outcome == Outcome::finished && !rollout.has_failed()) {
            report.finish = std::make_shared<SearchNode>(rollout.node());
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

void SearchTree::remember(const SearchNodePtr& node, std::shared_ptr<const Attempt> snapshot) {
    constexpr std::size_t most_bytes = 384U << 20U;
    if (node->snapshot) {
        return;
    }
    remembered_bytes_ += bytes_in(*snapshot);
    node->snapshot = std::move(snapshot);
    remembered_.push_back(node);
    for (; remembered_bytes_ > most_bytes; remembered_.pop_front()) {
        remembered_bytes_ -= bytes_in(*std::exchange(remembered_.front()->snapshot, nullptr));
    }
}

} // namespace kheper
