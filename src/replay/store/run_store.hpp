#pragma once

#include "core/worker.hpp"
#include "replay/store/bests.hpp"
#include "replay/store/score_tables.hpp"

namespace kheper {

/// The player's runs on disk: each map's bests, tables of scores and latest attempts. Writing is done on another
/// thread, in order, and is finished before the store goes. No record is ever lost: a file is replaced whole, a faulty
/// one is set aside, one from a newer game is left alone, and a record that cannot be written is tried again.
class RunStore {
public:
    static constexpr std::size_t most_attempts = 100; ///< For each map. Older ones are deleted.

    /// `cache` is as for ScoreTables.
    explicit RunStore(RunFolders folders, Path cache = {}) : folders_(std::move(folders)), tables_(std::move(cache)) {}

    /// As `find_best`. It also stores a best that is carried over, and sets faulty files aside.
    std::shared_ptr<const Run> best_at(const SessionConfig& config);

    // These three change no stored file, and may be called on any thread. They see what is written so far.
    [[nodiscard]] bool has_records(const Path& map) const;
    [[nodiscard]] FoundBest look_up_best(const SessionConfig& config) const;
    [[nodiscard]] std::vector<HighScore> high_scores(const SessionConfig& config) const;

    /// Keeps it among the attempts, and as a best or a high score if it is that. Returns at once.
    void keep(std::shared_ptr<const Run> run, const SessionConfig& config);
    /// Whether a best or a high score could not be written, and waits to be tried again.
    [[nodiscard]] bool has_unsaved() const;
    void try_again();

    void wait() const { writer_.wait(); }
    /// What went wrong since the last call.
    std::vector<Error> take_problems();

private:
    struct Record {
        std::shared_ptr<const Run> run;
        SessionConfig config;
        bool has_failed = false;
    };

    [[nodiscard]] std::vector<std::shared_ptr<const Run>> unsaved_at(const SessionConfig& config) const;
    void add_record(Record record);
    void write_records();
    void write_best(const Record& record);
    void write_high_score(const Record& record);
    void write_attempt(Run run, const Path& map) const;
    void tidy(const FoundBest& found);
    void report(Error problem);

    RunFolders folders_;
    mutable ScoreTables tables_;
    mutable std::mutex sharing_; ///< Of the two below.
    std::vector<Record> unsaved_;
    std::vector<Error> problems_;
    Worker writer_; ///< Last, so that its jobs end while all else is there.
};

} // namespace kheper
