#pragma once

#include "app/profile/campaign_progress.hpp"
#include "app/profile/level_records.hpp"
#include "app/profile/settings_file.hpp"

namespace kheper {

/// All that is stored for the player: settings, runs and progress. What cannot be written is tried again.
class Profile {
public:
    Profile();

    /// Changes no file and reports nothing, whereas opening a profile may set a damaged file aside.
    [[nodiscard]] static Settings peek_settings();

    [[nodiscard]] Settings& settings() { return settings_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// To be called after every change to the settings.
    void save_settings();
    /// Whether the settings have changed since the last call.
    bool take_settings_change() { return std::exchange(has_new_settings_, false); }

    [[nodiscard]] RunStore& runs() { return runs_; }
    [[nodiscard]] LevelRecords& records() { return records_; }
    [[nodiscard]] CampaignProgress& campaigns() { return campaigns_; }
    [[nodiscard]] const CampaignProgress& campaigns() const { return campaigns_; }

    /// Tries failed saves again every few seconds.
    void update(double seconds);
    /// Tries failed saves again now, and waits until all writing has ended.
    void flush();
    [[nodiscard]] bool has_unsaved() const;
    /// What has gone wrong since the last call: a list each for the runs, the settings and the progress.
    std::array<std::vector<Error>, 3> take_problems();

private:
    void retry_saves();

    SettingsFile settings_file_;
    Settings settings_;
    bool has_new_settings_ = false;
    RunStore runs_;
    LevelRecords records_{runs_};
    CampaignProgress campaigns_;
    double since_retry_ = 0; ///< Seconds.
};

} // namespace kheper
