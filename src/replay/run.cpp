#include "replay/run.hpp"

#include "core/hash.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

constexpr Ticks pose_interval = ticks_per_second / 20;

void seal_second(Recording& recording, const Attempt& attempt) {
    std::vector<std::uint64_t>& hashes = recording.hashes;
    const auto since = std::span(recording.commands).subspan(hashes.size() * ticks_per_second * recording.heroes);
    hashes.push_back(hash_of_all(hashes.empty() ? 0 : hashes.back(), since, hash_of(attempt)));
}

} // namespace

Recording Recording::of(const Attempt& attempt, const Defs& defs) {
    // So that play does not stop to make room. Memory that is never written costs nothing.
    constexpr Ticks most_attempts = 10 * 60 * ticks_per_second;
    Recording recording{.heroes = attempt.world.hero_count};
    recording.commands.reserve(static_cast<std::size_t>(most_attempts) * recording.heroes);
    recording.hashes.reserve(most_attempts / ticks_per_second);
    recording.track.poses.reserve(2 * most_attempts / pose_interval);
    recording.track.bodies.reserve(defs.table<BodyDef>().names.size());
    recording.track.add(attempt, defs, false);
    return recording;
}

std::vector<Command> Recording::commands_of(int hero) const {
    std::vector<Command> own(length());
    for (Ticks clock = 0; clock < length(); ++clock) {
        own[clock] = commands_at(clock)[hero];
    }
    return own;
}

void Recording::add(std::span<const Command> given, const Attempt& attempt, const Events& events, const Defs& defs) {
    using Type = Event::Type;
    commands.insert(commands.end(), given.begin(), given.end());
    if (attempt.clock % ticks_per_second == 0) {
        seal_second(*this, attempt);
    }
    const auto befell_player = [&](Type type) {
        return std::ranges::any_of(events, [&](const Event& event) {
            return event.type == type && event.body == attempt.world.players.front().body;
        });
    };
    const bool leapt = std::ranges::any_of(std::array{Type::teleport, Type::blink, Type::respawn}, befell_player);
    // Between the regular ones go those at which a ghost must change shape, or would cut a corner through the floor.
    if (leapt || attempt.clock % pose_interval == 0 ||
        std::ranges::any_of(std::array{Type::hack, Type::step_out, Type::slam}, befell_player)) {
        track.add(attempt, defs, leapt);
    }
}

void Recording::cut_after(Ticks clock) {
    commands.resize(static_cast<std::size_t>(clock) * heroes);
    hashes.resize(clock / ticks_per_second);
    track.cut_after(clock);
}

void Recording::close(const Attempt& attempt, const Defs& defs) {
    if (attempt.clock % ticks_per_second != 0) {
        seal_second(*this, attempt);
    }
    if (track.poses.back().clock != attempt.clock) {
        track.add(attempt, defs, false);
    }
}

std::uint64_t Run::true_mods_seal() const {
    return mods.empty() ? 0 : hash_of_all(hash_text(fmt::format("{}", fmt::join(mods, "/"))), recording.hashes);
}

std::optional<Ticks> Run::split_at(int checkpoint) const {
    const auto split = std::ranges::find(splits, checkpoint, &Split::checkpoint);
    return split == splits.end() ? std::nullopt : std::optional(split->clock);
}

} // namespace kheper
