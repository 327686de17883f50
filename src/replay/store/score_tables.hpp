// A table of scores is a folder of runs, so it has no index to fall out of step.
#pragma once

#include "replay/session.hpp"
#include "replay/store/run_folders.hpp"

#include <map>
#include <mutex>

namespace kheper {

struct HighScore {
    WaveScore wave_score;
    std::uint64_t seed = 0;
    bool is_older = false; ///< It was set under other rules.

    bool operator==(const HighScore&) const = default;
};

/// Reads tables, on any thread. A score counts if its commands give it under the rules in force.
class ScoreTables {
public:
    static constexpr std::size_t length = 10;

    /// A long run takes a second to play again, so verdicts are kept in `cache`, if that names a folder.
    explicit ScoreTables(Path cache) : cache_(std::move(cache)) {}

    /// Of the table's folder. Each body, difficulty and set of mods has its own.
    static std::string name_at(const SessionConfig& config);

    /// The highest that hold under the config's rules first, and then any from older ones. `unsaved` count as well.
    std::vector<HighScore> read(const RunFolders& folders, const SessionConfig& config,
                                std::vector<HighScore> unsaved = {});
    /// It has just been played there, and need not be again.
    void vouch_for(const Run& run, const SessionConfig& config);

private:
    struct Entry {
        std::filesystem::file_time_type written;
        std::optional<Run> run;   ///< With no commands, and only its first pose.
        std::uint64_t digest = 0; ///< Of its commands and what it claims.
    };

    const Entry& entry_for(const Path& file);
    bool holds(const Path& file, std::uint64_t digest, const SessionConfig& config);
    void note_verdict(std::uint64_t key, bool holds);
    [[nodiscard]] Path verdict_file(std::uint64_t key) const;

    Path cache_;
    std::mutex reading_;
    std::map<Path, Entry> known_;
    std::map<std::uint64_t, bool> verdicts_; ///< By a hash of a digest and a fingerprint.
};

} // namespace kheper
