#include "replay/session.hpp"

namespace kheper {

SessionConfig::SessionConfig(std::shared_ptr<const Level> its_level, std::shared_ptr<const Defs> its_defs,
                             StartOptions start, std::vector<std::string> mod_names)
    : level(std::move(its_level)), defs(std::move(its_defs)), options(std::move(start)), mods(std::move(mod_names)),
      fingerprint(fingerprint_of(*level, *defs, options)) {}

Timeline::Timeline(const SessionConfig& config)
    : fingerprint(config.fingerprint), attempt(start_attempt(*config.level, *config.defs, config.options)),
      recording(Recording::of(attempt, *config.defs)), keyframes(attempt, *config.level) {}

void Session::play(std::span<const Command> commands) {
    kheper::advance_all(timeline_.attempt, commands, level(), defs(), scratch_, events_);
    timeline_.keyframes.follow(attempt());
}

void Session::advance(const Command& command) {
    std::array<Command, most_heroes> commands{command};
    for (int hero = 1; hero < world().hero_count; ++hero) {
        commands[hero].set_aim(world().body_of(world().players[hero]).command.aim());
    }
    advance_all(std::span(commands).first(world().hero_count));
}

void Session::advance_all(std::span<const Command> commands) {
    events_.clear();
    if (!is_over()) {
        play(commands);
        timeline_.recording.add(commands, attempt(), events_, defs());
    }
}

void Session::rewind_to(Ticks clock) {
    clock = std::clamp(clock, timeline_.keyframes.earliest(), attempt().clock);
    timeline_.recording.cut_after(clock);
    timeline_.attempt = timeline_.keyframes.go_back_to(clock);
    while (attempt().clock < clock) {
        play(timeline_.recording.commands_at(attempt().clock));
    }
    events_.clear();
}

void Session::load(Timeline saved) {
    timeline_ = std::move(saved);
    events_.clear();
}

void Session::splice(SessionConfig config, Attempt attempt) {
    config_ = std::move(config);
    timeline_.fingerprint = config_.fingerprint;
    timeline_.attempt = std::move(attempt);
    timeline_.keyframes = Keyframes(timeline_.attempt, level());
    timeline_.is_spliced = true;
    scratch_ = {.stopwatch = scratch_.stopwatch};
    events_.clear();
    mark("practice");
}

void Session::mark(const std::string& reason) {
    if (std::ranges::count(timeline_.marks, reason) == 0) {
        timeline_.marks.push_back(reason);
    }
}

Run Session::run() const {
    Run run{.level = level().name,
            .fingerprint = config_.fingerprint,
            .body = defs()[config_.options.body_in(level())].name,
            .seed = config_.options.seed,
            .difficulty = config_.options.difficulty,
            .mods = config_.mods,
            .marks = timeline_.marks,
            .outcome = attempt().outcome,
            .ticks = clock(),
            .time = to_seconds(clock()),
            .deaths = attempt().deaths,
            .wave_score = wave_score_of(world()),
            .splits = attempt().splits,
            .recording = timeline_.recording};
    run.recording.close(attempt(), defs());
    run.mods_seal = run.true_mods_seal();
    return run;
}

} // namespace kheper
