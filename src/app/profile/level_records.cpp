#include "app/profile/level_records.hpp"

#include "app/profile/record_notes.hpp"
#include "platform/host.hpp"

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

void LevelRecords::note(const Path& map, const std::string& difficulty, Records records) {
    const std::scoped_lock lock(sharing_);
    known_[{map, difficulty}] = std::move(records);
}

void LevelRecords::look_up(const std::vector<Path>& maps, const LevelChoice& choice) {
    stop();
    choice_ = choice;
    for (const Path& map : maps) {
        store_.has_records(map) ? wanted_.push_back(map) : note(map, choice.difficulty, {});
    }
}

void LevelRecords::stop() {
    ++request_;
    wanted_.clear();
}

bool LevelRecords::begin_looking_up(const Path& map) {
    const Path notes = notes_file(map, choice_);
    if (const std::optional<Records> noted = read_notes(notes)) {
        note(map, choice_.difficulty, *noted);
        return true;
    }
    const std::optional<std::string> name = shipped_name_of(map);
    if (const Result<double> fetched = name ? fetch_level(*name) : 1; fetched != 1.0) {
        return !fetched; // One that cannot be had stays unknown.
    }
    reader_.add([this, map, notes, choice = choice_, request = request_.load()] {
        if (request == request_) {
            const Records records = records_of(map, choice, store_);
            write_notes(notes, records);
            note(map, choice.difficulty, records);
        }
    });
    return true;
}

void LevelRecords::update() {
    // With no threads each is done at once, so one is enough for a frame.
    for (bool has_time = true; has_time && !wanted_.empty() && begin_looking_up(wanted_.front());
         has_time = has_threads()) {
        wanted_.pop_front();
    }
}

std::optional<Records> LevelRecords::of(const Path& map) const {
    const std::scoped_lock lock(sharing_);
    const auto found = known_.find({map, choice_.difficulty});
    return found != known_.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace kheper
