#pragma once

#include "app/progress.hpp"
#include "replay/session.hpp"

namespace kheper {

/// Null if there is none of that name.
const CampaignDef* campaign_named(const Defs& defs, const std::string& name);
/// Null unless that level ends one.
const CampaignDef* campaign_ended_by(const Defs& defs, const std::string& level);
std::optional<std::string> level_after(const Defs& defs, const std::string& level);

/// The player's way through the campaigns: the whole-game clock, and what each finish opens.
class Career {
public:
    explicit Career(Path file) : file_(std::move(file)), progress_(file_.load()) {}

    /// In place of any journey that is under way.
    void set_out(const CampaignDef& campaign, std::string difficulty, std::vector<std::string> mods);
    /// Its clock runs only between these two.
    void resume_journey() { is_on_journey_ = true; }
    void leave_journey() { is_on_journey_ = false; }

    void count(Ticks played, const Session& session);
    /// Returns whether it has opened something besides the next level.
    bool note_finish(const Session& session);
    void save() { file_.save(progress_); }
    std::vector<Error> take_problems() { return file_.take_problems(); }

    [[nodiscard]] const Progress& progress() const { return progress_; }
    [[nodiscard]] bool is_on_journey() const { return is_on_journey_; }
    /// The level that the journey has come to.
    [[nodiscard]] std::optional<std::string> level_due(const Defs& defs) const;
    /// Null unless that level is being played as part of it.
    [[nodiscard]] const Journey* journey_in(const Session& session) const;
    /// Null unless one has just ended.
    [[nodiscard]] const Journey* completed() const { return is_on_journey_ && completed_ ? &*completed_ : nullptr; }

private:
    ProgressFile file_;
    Progress progress_;
    std::optional<Journey> completed_;
    bool is_on_journey_ = false;
};

} // namespace kheper
