#pragma once

#include "app/error_toasts.hpp"
#include "app/live_split.hpp"
#include "app/loaded_level.hpp"
#include "app/profile/profile.hpp"

namespace kheper {

/// While the settings ask for LiveSplit, gives it the playthrough to time, or else the attempt.
class AutoSplitter {
public:
    /// Both must outlive it.
    AutoSplitter(const Profile& profile, ErrorToasts& toasts) : profile_(profile), toasts_(toasts) {}

    /// To be called every frame, and after a restart.
    void follow(LoadedLevel& loaded, double seconds = 0);

private:
    [[nodiscard]] TimedRun timed_run(LoadedLevel& loaded) const;

    const Profile& profile_;
    ErrorToasts& toasts_;
    std::optional<LiveSplit> live_split_;
};

} // namespace kheper
