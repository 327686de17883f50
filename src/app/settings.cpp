#include "app/settings.hpp"

#include "core/text.hpp"
#include "defs/toml_fields.hpp"
#include "platform/input.hpp"

#include <fmt/core.h>

#include <sstream>

namespace kheper {
namespace {

constexpr int settings_version = 1;

void declare(Fields& fields, Settings& settings) {
    int version = settings_version;
    fields.count("version", version, {1, settings_version, ""}, "The file's format.");
    fields.number("sensitivity", settings.sensitivity, Settings::sensitivity_range, "Of the mouse.");
    fields.flag("invert_mouse", settings.invert_mouse, "Whether pushing the mouse looks down.");
    fields.number("field_of_view", settings.field_of_view, Settings::field_of_view_range, "Across a 16:9 picture.");
    fields.flag("fullscreen", settings.fullscreen, "Whether the game fills the screen.");
    fields.flag("live_split", settings.live_split, "Whether to work a LiveSplit server on this machine.");
    fields.count("live_split_port", settings.live_split_port, {1, 65535, ""}, "Its port.");
    fields.group("keys", "The keys for each action.", [&] {
        for (Binding& binding : settings.bindings) {
            fields.words(binding.action, binding.keys, binding.title);
        }
    });
}

std::string to_toml(const Settings& settings) {
    toml::table keys;
    for (const Binding& binding : settings.bindings) {
        toml::array names;
        names.insert(names.end(), binding.keys.begin(), binding.keys.end());
        keys.insert(binding.action, std::move(names));
    }
    std::ostringstream text;
    text << fmt::format("version = {}\nsensitivity = {}\ninvert_mouse = {}\nfield_of_view = {}\nfullscreen = "
                        "{}\nlive_split = {}\nlive_split_port = {}\n\n[keys]\n",
                        settings_version, settings.sensitivity, settings.invert_mouse, settings.field_of_view,
                        settings.fullscreen, settings.live_split, settings.live_split_port)
         << keys << '\n';
    return text.str();
}

} // namespace

std::vector<Binding> default_bindings() {
    return {
        {"forward", "Forward", {"W", "Up"}},
        {"back", "Back", {"S", "Down"}},
        {"left", "Left", {"A", "Left"}},
        {"right", "Right", {"D", "Right"}},
        {"jump", "Jump", {"Space"}},
        {"dash", "Dash", {"Left Shift"}},
        {"slide", "Slide, pound", {"Left Ctrl", "C"}},
        {"fire", "Fire", {"Mouse Left"}},
        {"melee", "Melee", {"F", "Mouse Middle"}},
        {"ability", "Ability", {"Q", "Mouse 4"}},
        {"ability2", "Second ability", {"G", "Mouse 5"}},
        {"swap", "Other gun", {"X"}},
        {"hack", "Hack", {"Mouse Right", "E"}},
        {"reload", "Reload", {"R"}},
        {"retry", "Back to checkpoint", {"T"}},
        {"restart", "Restart level", {"Backspace"}},
        {"rewind", "Rewind", {"B"}},
        {"save_state", "Save state", {"F5"}},
        {"load_state", "Load state", {"F9"}},
        {"slow_time", "Slow time", {"F6"}},
    };
}

KeyLabels key_labels(const Settings& settings) {
    KeyLabels labels;
    for (const Binding& binding : settings.bindings) {
        labels[binding.action] = binding.keys.empty() ? "no key" : key_label(binding.keys.front());
    }
    return labels;
}

Settings SettingsFile::load() {
    std::error_code unreachable;
    if (!std::filesystem::exists(path_, unreachable)) {
        return {};
    }
    const Result<Settings> loaded = catching([&] {
        const toml::table table = read_toml(path_);
        Settings settings;
        if (table["version"].value_or(settings_version) > settings_version) {
            writable_ = false;
            problem_ =
                Error{path_.string(), 0, "is from a newer Kheper, so it is left alone and the defaults are used"};
            return settings;
        }
        const DefFiles no_definitions;
        TomlFields fields(no_definitions, path_.string());
        fields.read({&table}, [&] { declare(fields, settings); });
        drop_unknown_keys(settings, table);
        return settings;
    });
    if (!loaded) {
        set_aside(loaded.error());
    }
    return loaded.value_or(Settings{});
}

/// One mistyped key costs only its own action's keys. The file is then left for the player to mend.
void SettingsFile::drop_unknown_keys(Settings& settings, const toml::table& table) {
    const std::vector<std::string> known = key_names();
    for (std::size_t index = 0; index < settings.bindings.size(); ++index) {
        Binding& binding = settings.bindings[index];
        for (std::string& key : binding.keys) {
            const auto match = std::ranges::find(known, lower_case(key), lower_case);
            if (match != known.end()) {
                key = *match;
                continue;
            }
            writable_ = false;
            problem_ =
                Error{path_.string(), static_cast<int>(table["keys"][binding.action].node()->source().begin.line),
                      fmt::format("{}. '{}' has its default keys, and nothing is saved until this is mended",
                                  unknown_name("key", key, known), binding.action)};
            binding = default_bindings()[index];
            break;
        }
    }
}

void SettingsFile::set_aside(Error cause) {
    const Result<Path> aside = kheper::set_aside(path_);
    writable_ = aside.has_value();
    cause.cause += writable_
                       ? fmt::format(". The file is kept as {}, and the defaults are used", aside->filename().string())
                       : ". The defaults are used";
    problem_ = std::move(cause);
}

void SettingsFile::save(const Settings& settings) {
    if (!writable_) {
        return;
    }
    const Result<void> saved = write_file_and_folders(path_, to_toml(settings));
    problem_ = saved ? std::nullopt : std::optional(saved.error());
}

} // namespace kheper
