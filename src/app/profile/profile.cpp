#include "app/profile/profile.hpp"

#include "platform/folders.hpp"

namespace kheper {
namespace {

Path settings_path() {
    return settings_folder() / "settings.toml";
}

} // namespace

Profile::Profile()
    : settings_file_(settings_path()), settings_(settings_file_.load()), runs_(players_run_folders(), cache_folder()),
      campaigns_(saves_folder() / "progress.json") {}

Settings Profile::peek_settings() {
    return SettingsFile(settings_path()).load();
}

void Profile::save_settings() {
    settings_file_.save(settings_);
    has_new_settings_ = true;
}

void Profile::update(double seconds) {
    constexpr double between_retries = 3;
    since_retry_ += seconds;
    if (since_retry_ > between_retries && has_unsaved()) {
        retry_saves();
    }
}

void Profile::flush() {
    retry_saves();
    runs_.wait();
}

bool Profile::has_unsaved() const {
    return runs_.has_unsaved() || campaigns_.has_unsaved() || settings_file_.has_unsaved();
}

std::array<std::vector<Error>, 3> Profile::take_problems() {
    return {runs_.take_problems(), settings_file_.take_problems(), campaigns_.take_problems()};
}

void Profile::retry_saves() {
    since_retry_ = 0;
    runs_.try_again();
    if (campaigns_.has_unsaved()) {
        campaigns_.save();
    }
    if (settings_file_.has_unsaved()) {
        settings_file_.save(settings_);
    }
}

} // namespace kheper
