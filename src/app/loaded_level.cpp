#include "app/loaded_level.hpp"

#include <fmt/core.h>

namespace kheper {

MedalTimes medal_times_of(const Level& level, const Run* author) {
    MedalTimes times{};
    std::ranges::copy(level.medal_times, times.begin());
    // A level that sets no times is not a race, whatever its author run.
    times.back() = author != nullptr && times != MedalTimes{} ? author->ticks : 0;
    return times;
}

LoadedLevel::LoadedLevel(SessionConfig config, ShippedRuns shipped, const RenderContext& context,
                         const Settings& settings, RunStore& store, TraceFile& trace)
    : settings_(settings), store_(store), trace_(trace), view_(std::move(config), context, settings),
      play_(view_, settings, trace), options_(session().config().options), shipped_(std::move(shipped)),
      rivals_{{"Your best", store.best_at(session().config())}, {"None", nullptr}} {
    options_.heroes = 1; // It may have been opened to watch a run of several.
    for (const Rival& given : {Rival{"Author", shipped_.author, "A ghost with a near perfect run."},
                               Rival{"Pacer", shipped_.pacer, "A harmless ghost that shows the way."}}) {
        if (given.run) {
            rivals_.insert(rivals_.begin() + 1, given);
        }
    }
    race_usual_rival();
}

/// The pacer, until there is a best or the player has chosen.
void LoadedLevel::race_usual_rival() {
    if (!has_chosen_rival_) {
        rival_ = !best() && shipped_.pacer ? 1 : 0;
    }
    view_.race(rival());
}

void LoadedLevel::revise(const Revision& revision) {
    const StartOptions options = restated(options_, session().defs(), *revision.config.defs);
    view_.revise(revision);
    options_ = options;
    has_new_rules_ = true;
    play_.follow_revision();
}

void LoadedLevel::add_rival(Rival rival) {
    rivals_.insert(rivals_.begin() + 1, std::move(rival));
    rival_ = 0;
    choose_rival(1);
}

void LoadedLevel::choose_rival(int by) {
    has_chosen_rival_ = true;
    rival_ = (rival_ + rivals_.size() + by) % rivals_.size();
    view_.race(rival());
}

void LoadedLevel::keep_attempt() {
    if (!watch_ && !last_run_ && session().clock() > 0) {
        last_run_ = std::make_shared<const Run>(session().run());
        if (!session().timeline().is_spliced) {
            store_.keep(last_run_, session().config());
        }
    }
}

void LoadedLevel::set_difficulty(const std::string& difficulty) {
    if (difficulty != options_.difficulty && key_among(session().defs().rules.difficulty_names, difficulty)) {
        options_.difficulty = difficulty;
        if (session().clock() == 0 && !watch_) {
            restart();
        }
    }
}

void LoadedLevel::restart() {
    keep_attempt();
    last_run_.reset();
    watch_.reset();
    if (std::exchange(has_new_rules_, false) || options_ != session().config().options) {
        view_.set_options(options_);
        rivals_.front().run = store_.best_at(session().config());
    }
    race_usual_rival();
    play_.restart();
}

void LoadedLevel::finish() {
    if (!last_run_ && session().timeline().marks.empty() && !session().mode().is_for_score()) {
        // The rules may have been reloaded before the clock started, or another copy of the game have set a best.
        const std::shared_ptr<const Run> stored = store_.best_at(session().config());
        const bool is_same = stored && best() && stored->recording.hashes == best()->recording.hashes;
        rivals_.front().run = is_same ? best() : stored;
    }
    keep_attempt();
    best_before_ = best();
    const bool is_better = !best() || !is_current(*best(), session().config()) || last_run_->ticks < best()->ticks;
    if (last_run_->can_be_best() && is_better) {
        rivals_.front().run = last_run_;
    }
}

void LoadedLevel::load_state() {
    // A fair attempt is kept as far as it went. Each try from a state is not.
    if (play_.has_saved_state() && session().timeline().marks.empty()) {
        keep_attempt();
    }
    last_run_.reset();
    play_.load_state();
}

void LoadedLevel::watch(std::shared_ptr<const Run> run) {
    keep_attempt();
    last_run_.reset();
    last_watched_ = std::move(run);
    options_.seed = last_watched_->seed; // A restart then meets the same waves as the run.
    const StartOptions& now = session().config().options;
    const std::string& difficulty = last_watched_->difficulty;
    const int heroes = last_watched_->recording.heroes;
    if ((difficulty != now.difficulty || last_watched_->seed != now.seed || heroes != now.heroes) &&
        key_among(session().defs().rules.difficulty_names, difficulty)) {
        view_.set_options({last_watched_->seed, options_.body, difficulty, heroes});
    }
    view_.race(rival().run == last_watched_ ? Rival{} : rival());
    watch_ = std::make_unique<ReplayController>(view_, last_watched_, settings_, trace_);
}

void LoadedLevel::take_over() {
    watch_.reset();
    view_.mark("practice");
    view_.race(rival());
    play_.take_over();
}

ResultsView LoadedLevel::results() const {
    const Run& run = *last_run_;
    const Rival& raced = view_.rival();
    const Run* against = raced.run ? raced.run.get() : best_before_.get();
    ResultsView view{.time = run.ticks,
                     .earns_medals = run.can_be_best(),
                     .medals = medal_times_of(session().level(), shipped_.author.get()),
                     .deaths = run.deaths,
                     .fight = fight_summary_of(view_.viewer())};
    for (const Split& split : run.splits) {
        view.splits.push_back({fmt::format("Checkpoint {}", split.checkpoint), split.clock,
                               against != nullptr ? against->split_at(split.checkpoint) : std::nullopt});
    }
    if (run.outcome != Outcome::finished) {
        view.splits.push_back({"Fell", run.ticks});
        return view;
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
