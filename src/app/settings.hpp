#pragma once

#include "core/files.hpp"
#include "defs/def_files.hpp"
#include "defs/fields.hpp"
#include "ui/prompt.hpp"

namespace kheper {

struct Binding {
    std::string action; ///< A direction, a button of a Command, or something done to the attempt, such as "restart".
    std::string title;
    std::vector<std::string> keys;
};

std::vector<Binding> default_bindings();

struct Settings {
    static constexpr Range sensitivity_range{0.01, 100, ""};
    static constexpr Range field_of_view_range{70, 130, "degrees"};

    double sensitivity = 2; ///< As in Quake: a count of the mouse turns this many times 0.022 degrees.
    bool invert_mouse = false;
    double field_of_view = 100; ///< Degrees across a 16:9 picture.
    bool fullscreen = false;
    bool live_split = false;
    int live_split_port = 16834;
    std::vector<Binding> bindings = default_bindings();
};

KeyLabels key_labels(const Settings& settings);

/// The player's settings.toml. One that cannot be read is set aside, and one from a newer game is left alone.
class SettingsFile {
public:
    explicit SettingsFile(Path path) : path_(std::move(path)) {}

    /// The defaults if there is no file, or if it cannot be used; `problem()` then says why.
    Settings load();
    void save(const Settings& settings);

    [[nodiscard]] const Path& path() const { return path_; }
    /// What the player should be told of the last load or save.
    [[nodiscard]] const std::optional<Error>& problem() const { return problem_; }

private:
    void set_aside(Error cause);
    void drop_unknown_keys(Settings& settings, const toml::table& table);

    Path path_;
    bool writable_ = true;
    std::optional<Error> problem_;
};

} // namespace kheper
