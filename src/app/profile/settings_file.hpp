#pragma once

#include "app/profile/settings.hpp"
#include "core/files.hpp"

namespace kheper {

/// Lays the settings in `text` over `settings`. A line that is wrong costs only itself, and adds to the faults.
std::vector<Error> read_settings(std::string text, const std::string& path, Settings& settings);

/// The player's settings.toml, which a hand or another copy of the game may change at any time. One that is not all
/// TOML is kept aside before it is written over, and one from a newer game is left alone.
class SettingsFile {
public:
    explicit SettingsFile(Path path) : path_(std::move(path)) {}

    /// The defaults if there is no file.
    Settings load();
    /// Writes only the values that have changed since the last load or save.
    void save(const Settings& settings);
    [[nodiscard]] bool has_unsaved() const { return has_failed_; }

    /// What the player should be told, since the last call.
    std::vector<Error> take_problems() { return std::exchange(problems_, {}); }

private:
    void write_changes(const Settings& settings);

    Path path_;
    Settings saved_;
    bool has_failed_ = false;
    std::vector<Error> problems_;
};

} // namespace kheper
