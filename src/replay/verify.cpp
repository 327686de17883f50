#include "replay/verify.hpp"

#include "core/text.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

std::string differs_in(std::ptrdiff_t second, std::string_view what) {
    return fmt::format("second {} (ticks {} to {}) is the first that differs: {}", second + 1,
                       second * ticks_per_second + 1, (second + 1) * ticks_per_second, what);
}

std::string pose_fault(const Track& claimed, const Track& played) {
    const auto [ours, theirs] =
        std::ranges::mismatch(played.poses, claimed.poses, [&](PoseSample a, const PoseSample& b) {
            return played.bodies[std::exchange(a.body, b.body)] == claimed.bodies[b.body] && a == b;
        });
    if (ours == played.poses.end() && theirs == claimed.poses.end()) {
        return "";
    }
    const Ticks clock = ours != played.poses.end() ? ours->clock : theirs->clock;
    return differs_in(std::max(clock - 1, 0) / ticks_per_second, "its poses are not where its commands lead");
}

/// Empty if `claimed` is all that `played` is.
std::string first_fault(const Run& claimed, const Run& played) {
    const std::vector<std::uint64_t>& hashes = played.recording.hashes;
    if (hashes != claimed.recording.hashes) {
        return differs_in(std::ranges::mismatch(hashes, claimed.recording.hashes).in1 - hashes.begin(),
                          "its commands do not give its hash");
    }
    if (claimed.recording.commands.size() != played.recording.commands.size()) {
        return fmt::format("its commands go on after the level ends, at tick {}", played.ticks);
    }
    // A tool that rewrites the JSON may round the time, though never by a tenth of a tick.
    if (claimed.ticks != played.ticks || std::abs(claimed.time - played.time) > tick_seconds / 10) {
        return fmt::format("it claims {} ticks and {:.3f} s, but its commands take {} ticks and {:.3f} s",
                           claimed.ticks, claimed.time, played.ticks, played.time);
    }
    if (claimed.outcome != played.outcome || claimed.deaths != played.deaths) {
        return fmt::format("it claims '{}' with {} deaths, but its commands give '{}' with {}",
                           name_of(claimed.outcome), claimed.deaths, name_of(played.outcome), played.deaths);
    }
    if (claimed.wave_score != played.wave_score) {
        return "its wave and score are not those that its commands give";
    }
    if (claimed.fingerprint.navigation != played.fingerprint.navigation) {
        return "its navigation hash is not that of the level's meshes";
    }
    if (claimed.splits != played.splits) {
        return "its splits are not those that its commands give";
    }
    return claimed.has_poses() ? pose_fault(claimed.recording.track, played.recording.track) : "";
}

std::string mods_in_words(const std::vector<std::string>& mods) {
    return mods.empty() ? "no mod" : fmt::format("--mod {}", fmt::join(mods, " --mod "));
}

/// Empty if the run names what it was just played with.
std::string label_fault(const Run& claimed, const Run& played) {
    if (claimed.body != played.body) {
        return fmt::format("it names the body {}, but was played as {}", in_quotes(claimed.body),
                           in_quotes(played.body));
    }
    if (claimed.difficulty != played.difficulty) {
        return fmt::format("it names the difficulty {}, but was played on {}", in_quotes(claimed.difficulty),
                           in_quotes(played.difficulty));
    }
    // A mod that only changes looks need not be at hand, and one that is may have been renamed.
    if (!std::ranges::is_permutation(claimed.mods, played.mods) &&
        (claimed.mods_seal != claimed.true_mods_seal() || claimed.mods.size() < played.mods.size())) {
        return fmt::format("it says that it was played with {}, but was checked with {}", mods_in_words(claimed.mods),
                           mods_in_words(played.mods));
    }
    return "";
}

void play_through(const Run& run, Session& session) {
    for (Ticks clock = 0; clock < run.recording.length(); ++clock) {
        session.advance_all(run.recording.commands_at(clock));
    }
}

} // namespace

Verdict verify(const Run& run, Session& session) {
    const SessionConfig& config = session.config();
    session.restart();
    if (run.fingerprint.rules != config.fingerprint.rules || run.recording.heroes != config.options.heroes) {
        return {Verdict::Kind::other_rules,
                run.mods != config.mods
                    ? fmt::format("was set under other rules: to verify it, give {}", mods_in_words(run.mods))
                    : "was set under other rules: the level, the definitions or the game have changed since, or it was "
                      "edited. It cannot "
                      "be verified, but still races as a ghost"};
    }
    play_through(run, session);
    const Run played = session.run();
    const std::string fault = first_fault(run, played);
    if (fault.empty()) {
        const std::string label = label_fault(run, played);
        return label.empty() ? Verdict{} : Verdict{Verdict::Kind::mislabelled, "does not verify: " + label};
    }
    return {Verdict::Kind::differs, "does not verify: " + fault};
}

std::optional<Run> carried_over(const Run& run, const SessionConfig& config) {
    if (run.recording.heroes != config.options.heroes) {
        return std::nullopt;
    }
    Session session(config);
    play_through(run, session);
    Run played = session.run();
    played.marks = run.marks;
    const bool is_same = played.outcome == run.outcome && played.ticks == run.ticks && played.deaths == run.deaths &&
                         played.wave_score == run.wave_score;
    return is_same ? std::optional(std::move(played)) : std::nullopt;
}

} // namespace kheper
