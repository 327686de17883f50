#include "replay/store/run_store.hpp"

#include "core/text.hpp"
#include "replay/run_file.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

Path attempt_name(int number) {
    return fmt::format("{:06}.krun", number);
}

/// Zero unless its name is just such as the game gives.
int number_in_name(const Path& file) {
    constexpr double most = 999'999;
    const double number = std::clamp(parse_number(file.stem().string()).value_or(0), 0.0, most);
    return file.filename() == attempt_name(static_cast<int>(number)) ? static_cast<int>(number) : 0;
}

/// The player may have renamed it to another number, such as its time.
bool is_renumbered(const Path& file) {
    const int written = catching([&] { return read_run(file).attempt; }).value_or(0);
    return written != 0 && written != number_in_name(file);
}

HighScore row_for(const Run& run) {
    return {run.wave_score.value_or(WaveScore{}), run.seed};
}

} // namespace

void RunStore::report(Error problem) {
    const std::scoped_lock lock(sharing_);
    problems_.push_back(std::move(problem));
}

std::vector<Error> RunStore::take_problems() {
    const std::scoped_lock lock(sharing_);
    return std::exchange(problems_, {});
}

bool RunStore::has_unsaved() const {
    const std::scoped_lock lock(sharing_);
    return std::ranges::any_of(unsaved_, &Record::has_failed);
}

std::vector<std::shared_ptr<const Run>> RunStore::unsaved_at(const SessionConfig& config) const {
    const auto kind_of = [&](const SessionConfig& at) {
        return folders_.own(at.level->path) / (at.mode().is_for_score() ? ScoreTables::name_at(at) : best_name(at));
    };
    const std::scoped_lock lock(sharing_);
    std::vector<std::shared_ptr<const Run>> runs;
    for (const Record& record : unsaved_) {
        if (is_current(*record.run, config) && kind_of(record.config) == kind_of(config)) {
            runs.push_back(record.run);
        }
    }
    return runs;
}

bool RunStore::has_records(const Path& map) const {
    std::error_code no_folder;
    const auto is_record = [](const std::filesystem::directory_entry& entry) {
        const std::string name = entry.path().filename().string();
        return name.ends_with(".krun") || name.starts_with("scores-");
    };
    return has_unsaved() || std::ranges::any_of(folders_.all(map), [&](const Path& folder) {
               return std::ranges::any_of(std::filesystem::directory_iterator(folder, no_folder), is_record);
           });
}

FoundBest RunStore::look_up_best(const SessionConfig& config) const {
    const std::vector<std::shared_ptr<const Run>> unsaved = unsaved_at(config);
    FoundBest found = find_best(folders_, config);
    for (const std::shared_ptr<const Run>& run : unsaved) {
        if (run->can_be_best() && (!found.run || !is_current(*found.run, config) || run->ticks <= found.run->ticks)) {
            found.run = run;
            found.is_carried_over = false;
        }
    }
    return found;
}

std::vector<HighScore> RunStore::high_scores(const SessionConfig& config) const {
    std::vector<HighScore> unsaved;
    for (const std::shared_ptr<const Run>& run : unsaved_at(config)) {
        unsaved.push_back(row_for(*run));
    }
    return tables_.read(folders_, config, std::move(unsaved));
}

std::shared_ptr<const Run> RunStore::best_at(const SessionConfig& config) {
    if (config.mode().is_for_score()) {
        // Read now, or the results would wait for it.
        writer_.add([this, config] { std::ignore = high_scores(config); });
        return nullptr;
    }
    wait();
    FoundBest found = look_up_best(config);
    if (!found.faulty.empty()) {
        // Once more, since another copy of the game may have just written a sound file there.
        const FolderLock lock(folders_.own(config.level->path));
        tidy(find_best(folders_, config));
    }
    for (Error& newer : found.newer) {
        newer.cause += ". It is left alone";
        report(std::move(newer));
    }
    if (found.is_carried_over) {
        add_record({found.run, config});
    }
    return found.run;
}

void RunStore::tidy(const FoundBest& found) {
    for (Error problem : found.faulty) {
        const Result<Path> aside = set_aside(problem.file);
        problem.cause += aside ? ". The file is kept as " + aside->filename().string() : "";
        report(std::move(problem));
    }
}

void RunStore::keep(std::shared_ptr<const Run> run, const SessionConfig& config) {
    if (run->can_be_best() || (run->can_be_ranked() && row_for(*run).wave_score.score > 0)) {
        add_record({run, config});
    }
    writer_.add([this, kept = std::move(run), map = config.level->path] {
        if (const Result<void> written = catching([&] { write_attempt(*kept, map); }); !written && !has_unsaved()) {
            report(written.error());
        }
    });
}

void RunStore::add_record(Record record) {
    {
        const std::scoped_lock lock(sharing_);
        unsaved_.push_back(std::move(record));
    }
    writer_.add([this] { write_records(); });
}

void RunStore::try_again() {
    if (has_unsaved()) {
        writer_.add([this] { write_records(); });
    }
}

void RunStore::write_records() {
    // Only this takes records out, so an index stays good while the lock is let go.
    std::unique_lock lock(sharing_);
    for (std::size_t index = 0; index < unsaved_.size();) {
        const Record record = unsaved_[index];
        lock.unlock();
        Result<void> written = catching([&] {
            const FolderLock others(folders_.own(record.config.level->path));
            or_throw(folders_.label(record.config.level->path));
            record.run->wave_score ? write_high_score(record) : write_best(record);
        });
        lock.lock();
        if (written) {
            unsaved_.erase(unsaved_.begin() + static_cast<std::ptrdiff_t>(index));
        } else if (!std::exchange(unsaved_[index++].has_failed, true)) {
            written.error().cause += ". Your record is not yet saved, and will be tried again";
            problems_.push_back(written.error());
        }
    }
}

void RunStore::write_best(const Record& record) {
    // Read afresh, since another copy of the game may have bettered it.
    const FoundBest found = find_best(folders_, record.config);
    tidy(found);
    const bool is_beaten = found.run && is_current(*found.run, record.config) && found.run->ticks <= record.run->ticks;
    if (is_beaten && !found.is_carried_over) {
        return;
    }
    // What has the name is replaced only if it is the best that this one betters.
    const std::string name = (folders_.own(record.config.level->path) / best_name(record.config)).string();
    const bool is_ours = catching([&] { return is_current(read_run(name + ".krun"), record.config); }).value_or(false);
    const Path file = is_ours ? Path(name + ".krun") : free_name(name, ".krun");
    or_throw(write_file_and_folders(file, run_text(is_beaten ? *found.run : *record.run)));
}

void RunStore::write_high_score(const Record& record) {
    const HighScore row = row_for(*record.run);
    tables_.vouch_for(*record.run, record.config);
    const std::vector<HighScore> table = tables_.read(folders_, record.config);
    const bool has_place = table.size() < ScoreTables::length || table.back().is_older ||
                           row.wave_score.score > table.back().wave_score.score;
    if (has_place && std::ranges::count(table, row) == 0) {
        const Path name = folders_.own(record.config.level->path) / ScoreTables::name_at(record.config) /
                          fmt::format("{}-{}-{}", row.wave_score.score, row.wave_score.wave, row.seed);
        or_throw(write_file_and_folders(free_name(name.string(), ".krun"), run_text(*record.run)));
    }
}

void RunStore::write_attempt(Run run, const Path& map) const {
    const FolderLock others(folders_.own(map));
    or_throw(folders_.label(map));
    const Path folder = folders_.own(map) / "attempts";
    std::vector<Path> files = files_in(folder, ".krun");
    std::erase_if(files, [](const Path& file) { return number_in_name(file) == 0; });
    while (!files.empty() && is_renumbered(files.back())) {
        files.pop_back();
    }
    const int last = files.empty() ? 0 : number_in_name(files.back());
    const Path file = free_name([&](int after) { return folder / attempt_name(run.attempt = last + after); });
    or_throw(write_file_and_folders(file, run_text(run)));
    for (std::size_t index = 0; index + most_attempts <= files.size(); ++index) {
        if (std::error_code left_for_next_time; !is_renumbered(files[index])) {
            std::filesystem::remove(files[index], left_for_next_time);
        }
    }
}

} // namespace kheper
