#include "app/settings_file.hpp"

#include "core/text.hpp"
#include "defs/def_files.hpp"

#include <fmt/format.h>

#include <sstream>

namespace kheper {
namespace {

constexpr int settings_version = 1;
constexpr std::array<std::pair<InputDevice, std::string_view>, 2> device_tables{
    {{InputDevice::keyboard, "keys"}, {InputDevice::pad, "pad"}}};

/// Blanks each line that is not TOML, until the rest is.
toml::table parse_what_can_be(std::string text, const std::string& path, std::vector<Error>& faults) {
    constexpr std::size_t most_faults = 20;
    while (faults.size() < most_faults) {
        try {
            return toml::parse(text, path);
        } catch (const toml::parse_error& error) {
            std::size_t start = 0;
            for (auto line = error.source().begin.line; line > 1 && text.find('\n', start) != std::string::npos;
                 --line) {
                start = text.find('\n', start) + 1;
            }
            // An unclosed list is noticed only where the next line begins; the fault is then in the one that opens it.
            if (std::string_view(error.description()).contains("array") &&
                text.rfind('[', start) != std::string::npos && start > 0 &&
                (text.rfind(']', start - 1) == std::string::npos ||
                 text.rfind('[', start - 1) > text.rfind(']', start - 1))) {
                start = text.rfind('\n', text.rfind('[', start - 1)) + 1;
            }
            const int line = 1 + static_cast<int>(std::ranges::count(std::string_view(text).substr(0, start), '\n'));
            faults.push_back({path, line, fmt::format("{}. This line is passed over", error.description())});
            text.erase(start, text.find('\n', start) - start);
        }
    }
    return {};
}

void read_value(const toml::node& node, std::string_view key, bool* value) {
    if (!node.is_boolean()) {
        refuse(node.source(), fmt::format("'{}' must be true or false, with no quotes", key));
    }
    *value = node.as_boolean()->get();
}

void read_value(const toml::node& node, std::string_view key, const Option::Number& number) {
    const double value = node.value_or(-infinity);
    if (std::isnan(value) || value < number.range.least || value > number.range.most) {
        refuse(node.source(),
               fmt::format("'{}' must be a number from {} to {}", key, number.range.least, number.range.most));
    }
    *number.value = value;
}

void read_value(const toml::node& node, std::string_view key, const Option::Choice& choice) {
    const std::string name = lower_case(node.value_or(std::string()));
    if (std::ranges::count(choice.names, name) == 0) {
        refuse(node.source(), fmt::format("'{}' must be one of \"{}\"", key, fmt::join(choice.names, "\", \"")));
    }
    *choice.value = name;
}

void read_option(const toml::key& key, const toml::node& node, Settings& settings) {
    std::vector<std::string> known;
    for (const Option& option : options_of(settings)) {
        if (option.key == key.str()) {
            std::visit([&](const auto& value) { read_value(node, option.key, value); }, option.value);
            return;
        }
        known.emplace_back(option.key);
    }
    refuse(key.source(), unknown_name("setting", key.str(), known));
}

void read_binding(const toml::key& action, const toml::node& node, InputDevice device, Settings& settings) {
    const auto binding = std::ranges::find(settings.bindings, action.str(), &Binding::action);
    if (binding == settings.bindings.end()) {
        std::vector<std::string> actions(settings.bindings.size());
        std::ranges::transform(settings.bindings, actions.begin(), &Binding::action);
        refuse(action.source(), unknown_name("action", action.str(), actions));
    }
    if (!node.is_array()) {
        refuse(node.source(), fmt::format("'{}' must be a list in brackets", action.str()));
    }
    const std::vector<std::string> known = device == InputDevice::pad ? pad_button_names() : key_names();
    std::vector<std::string> inputs;
    for (const toml::node& item : *node.as_array()) {
        const std::string name = item.value_or(std::string());
        const auto match = std::ranges::find(known, lower_case(name), lower_case);
        if (match == known.end()) {
            refuse(item.source(), unknown_name("key", name, known));
        }
        inputs.push_back(*match);
    }
    binding->on(device) = std::move(inputs);
}

std::string text_of(const bool* value) {
    return fmt::format("{}", *value);
}

std::string text_of(const Option::Number& number) {
    return fmt::format("{}", *number.value);
}

std::string text_of(const Option::Choice& choice) {
    return fmt::format("\"{}\"", *choice.value);
}

std::string to_toml(Settings& settings) {
    std::ostringstream text;
    text << "version = " << settings_version << '\n';
    std::string_view section;
    for (const Option& option : options_of(settings)) {
        if (std::exchange(section, option.section) != option.section) {
            text << "\n# " << section << '\n';
        }
        text << option.key << " = " << std::visit([](const auto& value) { return text_of(value); }, option.value)
             << '\n';
    }
    for (const auto& [device, table] : device_tables) {
        text << "\n[" << table << "]\n";
        for (const Binding& binding : settings.bindings) {
            toml::array names;
            names.insert(names.end(), binding.on(device).begin(), binding.on(device).end());
            text << binding.action << " = " << names << '\n';
        }
    }
    return text.str();
}

} // namespace

std::vector<Error> read_settings(std::string text, const std::string& path, Settings& settings) {
    std::vector<Error> faults;
    const auto attempt = [&](const std::function<void()>& read) {
        if (const Result<void> result = catching(read); !result) {
            faults.push_back({path, result.error().line, result.error().cause + ". The default is used"});
        }
    };
    const toml::table table = parse_what_can_be(std::move(text), path, faults);
    for (const auto& entry : table) {
        const auto* device =
            std::ranges::find(device_tables, entry.first.str(), [](const auto& named) { return named.second; });
        if (device != device_tables.end() && entry.second.is_table()) {
            for (const auto& binding : *entry.second.as_table()) {
                attempt([&] { read_binding(binding.first, binding.second, device->first, settings); });
            }
        } else if (entry.first != "version") {
            attempt([&] { read_option(entry.first, entry.second, settings); });
        }
    }
    std::ranges::sort(faults, {}, [](const Error& fault) { return std::tie(fault.line, fault.cause); });
    return faults;
}

Settings SettingsFile::load() {
    Settings settings;
    if (std::error_code unreachable; !std::filesystem::exists(path_, unreachable)) {
        return settings;
    }
    const Result<std::string> text = read_file(path_, 1);
    if (std::vector<Error> ignored;
        text && parse_what_can_be(*text, "", ignored)["version"].value_or(0) > settings_version) {
        condition_ = Condition::newer;
        problems_.push_back(
            {path_.string(), 0, "is from a newer Kheper, so it is left alone and the defaults are used"});
        return settings;
    }
    problems_ = text ? read_settings(*text, path_.string(), settings) : std::vector{text.error()};
    condition_ = problems_.empty() ? Condition::sound : Condition::faulty;
    return settings;
}

void SettingsFile::save(Settings settings) {
    if (condition_ == Condition::faulty) {
        const Result<Path> aside = set_aside(path_);
        problems_.push_back(aside ? Error{path_.string(), 0, "had faults, and is kept as " + aside->filename().string()}
                                  : aside.error());
        condition_ = aside ? Condition::sound : condition_;
    }
    if (condition_ != Condition::sound) {
        return;
    }
    if (const Result<void> saved = write_file_and_folders(path_, to_toml(settings)); !saved) {
        problems_.push_back(saved.error());
    }
}

} // namespace kheper
