#pragma once

#include "app/content.hpp"
#include "app/profile/progress_file.hpp"

#include <future>

namespace kheper {

/// Null if there is none of that name.
const CampaignDef* campaign_named(const Defs& defs, const std::string& name);
/// Null unless that level ends one.
const CampaignDef* campaign_ended_by(const Defs& defs, const std::string& level);
std::optional<std::string> level_after(const Defs& defs, const std::string& level);

/// The level that a playthrough has come to.
std::optional<std::string> level_due(const Playthrough& playthrough, const Defs& defs);

/// What was played since it was last counted, whatever has become of it.
struct PlayTime {
    Ticks ticks = 0;
    int deaths = 0;
};

/// The player's way through the campaigns: the whole-game clock, and what each finish opens.
class CampaignProgress {
public:
    explicit CampaignProgress(Path file) : file_(std::move(file)) { save(); }

    /// In place of any playthrough under way in that campaign with those mods. Returns its id.
    std::uint32_t begin_playthrough(const CampaignDef& campaign, std::string difficulty, std::vector<std::string> mods);
    /// Its clock runs only between these two.
    void resume_playthrough(std::uint32_t id);
    void leave_playthrough();

    /// To be called after every frame of play. While a playthrough's clock runs, the file's is kept a little ahead of
    /// it, so that killing the game wins no time.
    void count(const PlayTime& played, const Session& session);
    /// Returns whether it has opened something besides the next level.
    bool note_finish(const Session& session, const MapOrigin& origin);
    /// Also takes in what another copy of the game has saved.
    void save();
    [[nodiscard]] bool has_unsaved() const { return has_failed_ && progress_ != saved_; }
    std::vector<Error> take_problems() { return std::exchange(problems_, {}); }

    [[nodiscard]] const SavedProgress& progress() const { return progress_; }
    [[nodiscard]] bool has_finished(const MapOrigin& origin) const;
    /// The one being played, or just ended; or null.
    [[nodiscard]] const Playthrough* playthrough() const;
    /// Null unless that level is being played as part of one.
    [[nodiscard]] const Playthrough* playthrough_in(const Session& session) const;
    /// Null unless one has just ended.
    [[nodiscard]] const Playthrough* completed() const { return completed_ ? &*completed_ : nullptr; }

private:
    void begin_saving(Ticks ahead);
    void finish_saving();

    Path file_;
    SavedProgress progress_;
    SavedProgress saved_; ///< As the file last had it.
    SavedProgress sent_;  ///< What `saving_` was given.
    std::future<ProgressOnDisk> saving_;
    Ticks covered_ = 0; ///< How many more ticks the file's clock already counts.
    bool has_failed_ = false;
    std::vector<Error> problems_;
    std::optional<std::uint32_t> playthrough_id_;
    std::optional<Playthrough> completed_;
};

} // namespace kheper
