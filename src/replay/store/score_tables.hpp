// A table of scores is a folder of runs, so it has no index to fall out of step.
#pragma once

#include "replay/session.hpp"
#include "replay/store/run_folders.hpp"

#include <map>
#include <mutex>

namespace kheper {

struct HighScore {
    Tally tally;
    std::uint64_t seed = 0;
    bool is_older = false; ///< It was set under other rules.

    bool operator==(const HighScore&) const = default;
};

/// Reads tables, on any thread. It remembers what each file held, since a long run is slow to read.
class ScoreTables {
public:
    static constexpr std::size_t length = 10;

    /// Of the table's folder. Each body, difficulty and set of mods has its own.
    static std::string name_at(const Venue& venue);

    /// The highest under the venue's rules first, and then any under older ones. `unsaved` count as well.
    std::vector<HighScore> read(const RunFolders& folders, const Venue& venue, std::vector<HighScore> unsaved = {});

private:
    struct Entry {
        std::filesystem::file_time_type written;
        std::optional<Run> run; ///< With no commands, and only its first pose.
    };

    std::optional<Run> heading_of_run(const Path& file);

    std::mutex reading_;
    std::map<Path, Entry> known_;
};

} // namespace kheper
