#include "app/visit.hpp"

#include <fmt/core.h>

namespace kheper {

MedalTimes medal_times_of(const Level& level, const Run* author) {
    MedalTimes times{};
    std::ranges::copy(level.medal_times, times.begin());
    // A level that sets no times is not a race, whatever its author run.
    times.back() = author != nullptr && times != MedalTimes{} ? author->ticks : 0;
    return times;
}

Visit::Visit(Venue venue, ShippedRuns shipped, const Studio& studio, const Settings& settings, RunStore& store,
             TraceFile& trace)
    : settings_(settings), store_(store), trace_(trace), stage_(std::move(venue), studio, settings),
      play_(stage_, settings, trace), options_(session().venue().options), shipped_(std::move(shipped)),
      rivals_{{"Your best", store.best_at(session().venue())}, {"None", nullptr}} {
    for (const Rival& given : {Rival{"Author", shipped_.author, "A ghost with a near perfect run."},
                               Rival{"Pacer", shipped_.pacer, "A harmless ghost that shows the way."}}) {
        if (given.run) {
            rivals_.insert(rivals_.begin() + 1, given);
        }
    }
    race_usual_rival();
}

/// The pacer, until there is a best or the player has chosen.
void Visit::race_usual_rival() {
    if (!has_chosen_rival_) {
        rival_ = !best() && shipped_.pacer ? 1 : 0;
    }
    stage_.race(rival());
}

void Visit::revise(const Revision& revision) {
    const StartOptions options = restated(options_, session().defs(), *revision.venue.defs);
    stage_.revise(revision);
    options_ = options;
    has_new_rules_ = true;
    play_.forget_state();
}

void Visit::add_rival(Rival rival) {
    rivals_.insert(rivals_.begin() + 1, std::move(rival));
    rival_ = 0;
    choose_rival(1);
}

void Visit::choose_rival(int by) {
    has_chosen_rival_ = true;
    rival_ = (rival_ + rivals_.size() + by) % rivals_.size();
    stage_.race(rival());
}

void Visit::keep_attempt() {
    if (!watch_ && !last_run_ && session().clock() > 0) {
        last_run_ = std::make_shared<const Run>(session().run());
        if (!session().timeline().is_spliced) {
            store_.keep(last_run_, session().venue());
        }
    }
}

void Visit::set_difficulty(const std::string& difficulty) {
    if (difficulty != options_.difficulty && key_among(session().defs().rules.difficulty_names, difficulty)) {
        options_.difficulty = difficulty;
        if (session().clock() == 0 && !watch_) {
            restart();
        }
    }
}

void Visit::restart() {
    keep_attempt();
    last_run_.reset();
    watch_.reset();
    if (std::exchange(has_new_rules_, false) || options_ != session().venue().options) {
        stage_.set_options(options_);
        rivals_.front().run = store_.best_at(session().venue());
    }
    race_usual_rival();
    play_.restart();
}

void Visit::finish() {
    if (!last_run_ && session().timeline().marks.empty() && !session().level().survival) {
        // The rules may have been reloaded before the clock started, or another copy of the game have set a best.
        const std::shared_ptr<const Run> stored = store_.best_at(session().venue());
        const bool is_same = stored && best() && stored->recording.hashes == best()->recording.hashes;
        rivals_.front().run = is_same ? best() : stored;
    }
    keep_attempt();
    best_before_ = best();
    const bool is_better = !best() || !is_current(*best(), session().venue()) || last_run_->ticks < best()->ticks;
    if (last_run_->can_be_best() && is_better) {
        rivals_.front().run = last_run_;
    }
}

void Visit::load_state() {
    // A fair attempt is kept as far as it went. Each try from a state is not.
    if (play_.has_saved_state() && session().timeline().marks.empty()) {
        keep_attempt();
    }
    last_run_.reset();
    play_.load_state();
}

void Visit::watch(std::shared_ptr<const Run> run) {
    keep_attempt();
    last_run_.reset();
    last_watched_ = std::move(run);
    if (const std::string& difficulty = last_watched_->difficulty;
        (difficulty != session().venue().options.difficulty || last_watched_->seed != session().venue().options.seed) &&
        key_among(session().defs().rules.difficulty_names, difficulty)) {
        stage_.set_options({last_watched_->seed, options_.body, difficulty});
    }
    stage_.race(rival().run == last_watched_ ? Rival{} : rival());
    watch_ = std::make_unique<Watch>(stage_, last_watched_, settings_, trace_);
}

void Visit::take_over() {
    watch_.reset();
    stage_.mark("practice");
    stage_.race(rival());
    play_.take_over();
}

ResultsView Visit::results() const {
    const Run& run = *last_run_;
    const Rival& raced = stage_.rival();
    const Run* against = raced.run ? raced.run.get() : best_before_.get();
    ResultsView view{.time = run.ticks,
                     .earns_medals = run.can_be_best(),
                     .medals = medal_times_of(session().level(), shipped_.author.get()),
                     .deaths = run.deaths};
    for (const Split& split : run.splits) {
        view.splits.push_back({fmt::format("Checkpoint {}", split.checkpoint), split.clock,
                               against != nullptr ? against->split_at(split.checkpoint) : std::nullopt});
    }
    const bool has_time = against != nullptr && against->outcome == Outcome::finished;
    view.splits.push_back({"Finish", run.ticks, has_time ? std::optional(against->ticks) : std::nullopt});
    for (const Rival& other : {Rival{"Your best", best_before_}, raced.run != best_before_ ? raced : Rival{}}) {
        if (other.run && other.run->outcome == Outcome::finished) {
            const bool is_alien = other.run->fingerprint.rules != run.fingerprint.rules;
            view.rivals.push_back({other.name + (is_alien ? ", other rules" : ""), other.run->ticks});
        }
    }
    return view;
}

} // namespace kheper
