// What a list of levels says of the player's records, which takes loading each level and playing its best again.
#pragma once

#include "app/content.hpp"
#include "replay/store/run_store.hpp"

#include <deque>

namespace kheper {

struct Records {
    std::optional<Ticks> best;       ///< Under the rules in force.
    std::optional<Ticks> older_best; ///< Under others, where there is none under those.
    std::vector<HighScore> scores;
};

/// With the mods and difficulty of `choice`, in the level's own body. None if the level does not load.
Records records_of(const Path& map, const LevelChoice& choice, const RunStore& store);

/// Looks records up bit by bit, so that a list opens at once and fills in.
class LevelRecords {
public:
    /// `store` must outlive it.
    explicit LevelRecords(const RunStore& store) : store_(store) {}
    LevelRecords(const LevelRecords&) = delete;
    LevelRecords& operator=(const LevelRecords&) = delete;
    ~LevelRecords() { stop(); }

    /// Looks these up afresh, in order. What is known of them on that difficulty stands meanwhile.
    void look_up(const std::vector<Path>& maps, const LevelChoice& choice);
    /// To be called every frame while the list is shown.
    void update();
    /// After the one in hand.
    void stop();
    /// Nothing, until it is known.
    [[nodiscard]] std::optional<Records> of(const Path& map) const;

private:
    /// False if the level must be waited for.
    bool begin_looking_up(const Path& map);
    void note(const Path& map, const std::string& difficulty, Records records);

    const RunStore& store_;
    LevelChoice choice_;
    std::deque<Path> wanted_;
    std::atomic<int> request_ = 0;
    mutable std::mutex sharing_;
    std::map<std::pair<Path, std::string>, Records> known_; ///< By map and difficulty.
    Worker reader_;
};

} // namespace kheper
