#include "replay/session.hpp"

namespace kheper {

Venue::Venue(std::shared_ptr<const Level> its_level, std::shared_ptr<const Defs> its_defs, StartOptions start,
             std::vector<std::string> mod_names)
    : level(std::move(its_level)), defs(std::move(its_defs)), options(std::move(start)), mods(std::move(mod_names)),
      fingerprint(fingerprint_of(*level, *defs, options)) {}

Timeline::Timeline(const Venue& venue)
    : fingerprint(venue.fingerprint), attempt(start_attempt(*venue.level, *venue.defs, venue.options)),
      recording(Recording::of(attempt, *venue.defs)), keyframes(attempt, *venue.level) {}

void Session::play(const Command& command) {
    kheper::advance(timeline_.attempt, command, level(), defs(), scratch_, events_);
    timeline_.keyframes.follow(attempt());
}

void Session::advance(const Command& command) {
    events_.clear();
    if (!is_over()) {
        play(command);
        timeline_.recording.add(command, attempt(), events_, defs());
    }
}

void Session::rewind_to(Ticks clock) {
    clock = std::clamp(clock, timeline_.keyframes.earliest(), attempt().clock);
    timeline_.recording.cut_after(clock);
    timeline_.attempt = timeline_.keyframes.go_back_to(clock);
    while (attempt().clock < clock) {
        play(timeline_.recording.commands[attempt().clock]);
    }
    events_.clear();
}

void Session::load(Timeline saved) {
    timeline_ = std::move(saved);
    events_.clear();
}

void Session::splice(Venue venue, Attempt attempt) {
    venue_ = std::move(venue);
    timeline_.fingerprint = venue_.fingerprint;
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
            .fingerprint = venue_.fingerprint,
            .body = defs()[venue_.options.body_in(level())].name,
            .seed = venue_.options.seed,
            .difficulty = venue_.options.difficulty,
            .mods = venue_.mods,
            .marks = timeline_.marks,
            .outcome = attempt().outcome,
            .ticks = clock(),
            .time = to_seconds(clock()),
            .deaths = attempt().deaths,
            .tally = tally_of(world(), level()),
            .splits = attempt().splits,
            .recording = timeline_.recording};
    run.recording.close(attempt(), defs());
    run.mods_seal = run.true_mods_seal();
    return run;
}

} // namespace kheper
