#pragma once

#include "replay/session.hpp"

#include <future>
#include <mutex>

namespace kheper {

struct HighScore {
    Tally tally;
    std::uint64_t seed = 0;

    bool operator==(const HighScore&) const = default;
};

/// The player's runs on disk: for each level a folder of bests, and in that a folder of the latest attempts.
/// Writing is done on another thread, in order, and is finished before the store goes. No best is ever lost: a file
/// is replaced whole, one that cannot be read is set aside, and one from a newer game is left alone.
class RunStore {
public:
    static constexpr std::size_t most_attempts = 100; ///< For each level. Older ones are deleted.

    static constexpr std::size_t table_length = 10;

    explicit RunStore(Path folder) : folder_(std::move(folder)) {}
    RunStore(const RunStore&) = delete;
    RunStore& operator=(const RunStore&) = delete;
    ~RunStore() { wait(); }

    /// The best with this venue's rules, body, seed and difficulty. Failing that, the latest best that differs only
    /// in its rules; or null.
    std::shared_ptr<const Run> best_at(const Venue& venue);
    /// For a list of levels, whose rules are not known until each is loaded.
    std::shared_ptr<const Run> latest_best(const std::string& level, const std::string& body,
                                           const std::string& difficulty);

    /// The table of a level that is played for a score, with the highest first. Each set of mods has its own.
    [[nodiscard]] std::vector<HighScore> high_scores(const std::string& level, const std::string& body,
                                                     const std::string& difficulty,
                                                     const std::vector<std::string>& mods) const;

    /// Keeps it among the attempts, and as a best or a high score if it is that. Returns at once.
    void keep(std::shared_ptr<const Run> run);

    void wait() const;
    /// What went wrong since the last call.
    std::vector<Error> take_problems();

private:
    struct Shelved {
        std::shared_ptr<const Run> run;
        bool can_be_replaced = true;
    };

    Shelved open(const Path& file);
    std::shared_ptr<const Run> best_in(const std::string& level, const std::string& category,
                                       const Fingerprint& wanted);
    void keep_as_best(const Run& run, const std::string& text);
    void keep_as_high_score(const Run& run, const HighScore& score, const std::string& text);
    void keep_as_attempt(const Run& run, const std::string& text);
    void report(Error problem);

    Path folder_;
    std::shared_future<void> writing_;
    std::mutex reporting_;
    std::vector<Error> problems_;
};

} // namespace kheper
