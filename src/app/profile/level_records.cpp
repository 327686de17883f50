#include "app/profile/level_records.hpp"

namespace kheper {

Records records_of(const Path& map, const LevelChoice& choice, const RunStore& store) {
    const auto look_up = [&] {
        const SessionConfig config = load_config(
            {.level = map.string(), .mods = choice.mods, .difficulty = choice.difficulty, .is_quiet = true});
        Records records;
        if (config.mode().is_for_score()) {
            records.scores = store.high_scores(config);
        } else if (const std::shared_ptr<const Run> run = store.look_up_best(config).run) {
            (is_current(*run, config) ? records.best : records.older_best) = run->ticks;
        }
        return records;
    };
    return store.has_records(map) ? catching(look_up).value_or(Records{}) : Records{};
}

void LevelRecords::look_up(std::vector<Path> maps, const LevelChoice& choice) {
    difficulty_ = choice.difficulty;
    // Those with none are known at once.
    std::erase_if(maps, [&](const Path& map) {
        const bool has_none = !store_.has_records(map);
        if (const std::scoped_lock lock(sharing_); has_none) {
            known_[{map, difficulty_}] = {};
        }
        return has_none;
    });
    reader_.add([this, wanted = std::move(maps), choice, request = ++request_] {
        for (std::size_t index = 0; index < wanted.size() && request == request_; ++index) {
            Records records = records_of(wanted[index], choice, store_);
            const std::scoped_lock lock(sharing_);
            known_[{wanted[index], choice.difficulty}] = std::move(records);
        }
    });
}

std::optional<Records> LevelRecords::of(const Path& map) const {
    const std::scoped_lock lock(sharing_);
    const auto found = known_.find({map, difficulty_});
    return found != known_.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace kheper
