#include "app/auto_splitter.hpp"

#include "platform/folders.hpp"

namespace kheper {

void AutoSplitter::follow(LoadedLevel& loaded, double seconds) {
    const Settings& settings = profile_.settings();
    if (!settings.live_split) {
        live_split_.reset();
        return;
    }
    if (!live_split_ || live_split_->port() != settings.live_split_port) {
        live_split_.emplace(static_cast<std::uint16_t>(settings.live_split_port), cache_folder() / "live-split.txt");
    }
    live_split_->follow(timed_run(loaded), seconds);
    if (live_split_->take_refusal()) {
        toasts_.report({"LiveSplit", 0,
                        "its timer is in use for something else, so this run is not timed. Load this run's splits, or "
                        "reset it"});
    }
}

TimedRun AutoSplitter::timed_run(LoadedLevel& loaded) const {
    if (const Playthrough* playthrough = profile_.campaigns().playthrough()) {
        return TimedRun::of(*playthrough, profile_.campaigns().completed() != nullptr);
    }
    return loaded.replay() != nullptr ? TimedRun{} : TimedRun::of(loaded.session());
}

} // namespace kheper
