#pragma once

#include "app/settings.hpp"
#include "core/files.hpp"

namespace kheper {

/// Lays the settings in `text` over `settings`. A line that is wrong costs only itself, and adds to the faults.
std::vector<Error> read_settings(std::string text, const std::string& path, Settings& settings);

/// The player's settings.toml. One with faults is kept aside before it is first written over, and one from a newer
/// game is left alone.
class SettingsFile {
public:
    explicit SettingsFile(Path path) : path_(std::move(path)) {}

    /// The defaults if there is no file.
    Settings load();
    void save(Settings settings);

    /// What the player should be told, since the last call.
    std::vector<Error> take_problems() { return std::exchange(problems_, {}); }

private:
    enum class Condition : std::uint8_t { sound, faulty, newer };

    Path path_;
    Condition condition_ = Condition::sound;
    std::vector<Error> problems_;
};

} // namespace kheper
