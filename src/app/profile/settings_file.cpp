#include "app/profile/settings_file.hpp"

#include "app/profile/setting_fields.hpp"
#include "core/suggestions.hpp"
#include "core/text.hpp"
#include "defs/def_files.hpp"
#include "workbench/documents/toml_splice.hpp"

#include <fmt/format.h>

namespace kheper {
namespace {

constexpr int settings_version = 1;
constexpr std::array<std::pair<InputDevice, std::string_view>, 2> device_tables{
    {{InputDevice::keyboard, "keys"}, {InputDevice::pad, "pad"}}};

/// Where the line begins that is at fault. An unclosed list is noticed only where the next line begins.
std::size_t start_of_faulty_line(std::string_view text, const Error& fault) {
    constexpr std::size_t none = std::string_view::npos;
    std::size_t start = 0;
    for (int line = fault.line; line > 1 && text.find('\n', start) != none; --line) {
        start = text.find('\n', start) + 1;
    }
    const std::size_t bracket = start > 0 ? text.find_last_of("[]", start - 1) : none;
    return bracket != none && text[bracket] == '[' && fault.cause.contains("array") ? text.rfind('\n', bracket) + 1
                                                                                    : start;
}

/// Blanks each line of `text` that is not TOML, until the rest is.
toml::table parse_what_can_be(std::string& text, const std::string& path, std::vector<Error>& faults) {
    constexpr std::size_t most_faults = 20;
    while (faults.size() < most_faults) {
        Result<toml::table> table = catching([&] { return parse_toml(text, path); });
        if (table) {
            return std::move(*table);
        }
        if (table.error().line == 0) {
            faults.push_back(table.error());
            break;
        }
        const std::size_t start = start_of_faulty_line(text, table.error());
        const int line = 1 + static_cast<int>(std::ranges::count(std::string_view(text).substr(0, start), '\n'));
        faults.push_back({path, line, table.error().cause + ". This line is passed over"});
        text.erase(start, text.find('\n', start) - start);
    }
    text.clear();
    return {};
}

/// Reads one entry of the file into the setting that has its key.
class SettingReader final : public SettingFields {
public:
    SettingReader(Key key, const toml::node& node) : key_(key), node_(node) {}

    /// Of every setting that has been declared.
    [[nodiscard]] const std::vector<std::string>& keys() const { return keys_; }

private:
    void number(Key key, double& value, Range range, Help /*help*/) override {
        if (!is_wanted(key)) {
            return;
        }
        const double given = node_.value_or(-infinity);
        if (std::isnan(given) || given < range.least || given > range.most) {
            refuse(node_.source(), fmt::format("'{}' must be a number from {} to {}", key, range.least, range.most));
        }
        value = given;
    }

    /// Format 1 allows a fraction, which is dropped.
    void count(Key key, int& value, Range range, Help help) override {
        double given = value;
        number(key, given, range, help);
        value = static_cast<int>(given);
    }

    void flag(Key key, bool& value, Help /*help*/) override {
        if (!is_wanted(key)) {
            return;
        }
        if (!node_.is_boolean()) {
            refuse(node_.source(), fmt::format("'{}' must be true or false, with no quotes", key));
        }
        value = node_.as_boolean()->get();
    }

    void pick(Key key, int& index, Names names, Need /*need*/, Help /*help*/) override {
        if (!is_wanted(key)) {
            return;
        }
        const auto given = std::ranges::find(names, lower_case(node_.value_or(std::string())));
        if (given == names.end()) {
            refuse(node_.source(), fmt::format("'{}' must be one of \"{}\"", key, fmt::join(names, "\", \"")));
        }
        index = static_cast<int>(given - names.begin());
    }

    bool is_wanted(Key key) {
        keys_.emplace_back(key);
        return key == key_;
    }

    Key key_;
    const toml::node& node_;
    std::vector<std::string> keys_;
};

void read_setting(const toml::key& key, const toml::node& node, Settings& settings) {
    SettingReader reader(key.str(), node);
    declare(reader, settings);
    if (std::ranges::count(reader.keys(), key.str()) == 0) {
        refuse(key.source(), unknown_name("setting", key.str(), reader.keys()));
    }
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
    binding->on(device) = safe_keys(std::move(inputs));
}

struct SettingLine {
    std::string heading; ///< The comment or table that it comes under in a new file.
    KeyPath path;
    std::string value;
};

/// Adds a line for each setting.
class SettingWriter final : public SettingFields {
public:
    explicit SettingWriter(std::vector<SettingLine>& lines) : lines_(lines) {}

    void section(std::string_view title, Help /*help*/) override { heading_ = fmt::format("# {}", title); }

private:
    void number(Key key, double& value, Range /*range*/, Help /*help*/) override { add(key, value); }
    void count(Key key, int& value, Range /*range*/, Help /*help*/) override { add(key, value); }
    void flag(Key key, bool& value, Help /*help*/) override { add(key, value); }
    void pick(Key key, int& index, Names names, Need /*need*/, Help /*help*/) override {
        add(key, fmt::format("\"{}\"", names[index]));
    }

    void add(Key key, const auto& value) { lines_.push_back({heading_, {std::string(key)}, fmt::format("{}", value)}); }

    std::vector<SettingLine>& lines_;
    std::string heading_;
};

std::vector<SettingLine> lines_of(Settings settings) {
    std::vector<SettingLine> lines;
    SettingWriter writer(lines);
    declare(writer, settings);
    for (const auto& [device, table] : device_tables) {
        for (const Binding& binding : settings.bindings) {
            toml::array names;
            names.insert(names.end(), binding.on(device).begin(), binding.on(device).end());
            lines.push_back({fmt::format("[{}]", table), {std::string(table), binding.action}, inline_text(names)});
        }
    }
    return lines;
}

std::string new_file_of(std::span<const SettingLine> lines) {
    std::string text = fmt::format("version = {}\n", settings_version);
    for (std::string_view heading; const SettingLine& line : lines) {
        text += std::exchange(heading, line.heading) != line.heading ? fmt::format("\n{}\n", line.heading) : "";
        text += fmt::format("{} = {}\n", std::get<std::string>(line.path.back()), line.value);
    }
    return text;
}

bool is_from_newer_game(std::string text) {
    std::vector<Error> ignored;
    return parse_what_can_be(text, "", ignored)["version"].value_or(0) > settings_version;
}

} // namespace

std::vector<Error> read_settings(std::string text, const std::string& path, Settings& settings) {
    std::vector<Error> faults;
    const auto attempt = [&](const std::function<void()>& read) {
        if (const Result<void> result = catching(read); !result) {
            faults.push_back({path, result.error().line, result.error().cause + ". The default is used"});
        }
    };
    const toml::table table = parse_what_can_be(text, path, faults);
    for (const auto& entry : table) {
        // NOLINTNEXTLINE(readability-qualified-auto): in libc++ it is no pointer
        const auto device =
            std::ranges::find(device_tables, entry.first.str(), [](const auto& named) { return named.second; });
        if (device != device_tables.end() && entry.second.is_table()) {
            for (const auto& binding : *entry.second.as_table()) {
                attempt([&] { read_binding(binding.first, binding.second, device->first, settings); });
            }
        } else if (entry.first != "version") {
            attempt([&] { read_setting(entry.first, entry.second, settings); });
        }
    }
    std::ranges::sort(faults, {}, [](const Error& fault) { return std::tie(fault.line, fault.cause); });
    return faults;
}

Settings SettingsFile::load() {
    saved_ = {};
    if (std::error_code unreachable; !std::filesystem::exists(path_, unreachable)) {
        return saved_;
    }
    const Result<std::string> text = read_file(path_, 1);
    if (text && is_from_newer_game(*text)) {
        problems_.push_back(
            {path_.string(), 0, "is from a newer Kheper, so it is left alone and the defaults are used"});
    } else {
        problems_ = text ? read_settings(*text, path_.string(), saved_) : std::vector{text.error()};
    }
    return saved_;
}

void SettingsFile::save(const Settings& settings) {
    const Result<void> written = catching([&] { write_changes(settings); });
    if (written) {
        saved_ = settings;
    } else if (!has_failed_) {
        problems_.push_back(written.error());
    }
    has_failed_ = !written;
}

void SettingsFile::write_changes(const Settings& settings) {
    const FolderLock others(followed(path_).parent_path());
    std::error_code unreachable;
    const Result<std::string> on_disk = std::filesystem::exists(path_, unreachable) ? read_file(path_, 1) : "";
    std::string text = on_disk.value_or("");
    if (is_from_newer_game(text)) {
        return;
    }
    std::vector<Error> faults;
    parse_what_can_be(text, path_.string(), faults);
    const std::vector<SettingLine> before = lines_of(saved_);
    const std::vector<SettingLine> now = lines_of(settings);
    const auto splice = [&] {
        for (std::size_t index = 0; index < now.size(); ++index) {
            text = now[index].value != before[index].value ? with_value(text, now[index].path, now[index].value) : text;
        }
        parse_toml(text, path_);
    };
    const bool is_spliced = !text.empty() && catching(splice);
    text = is_spliced ? text : new_file_of(now);
    if (!on_disk || !faults.empty() || (!is_spliced && !on_disk->empty())) {
        const std::string kept_as = or_throw(set_aside(path_)).filename().string();
        problems_.push_back({path_.string(), 0, "had lines that cannot be read, and is kept as " + kept_as});
    }
    if (on_disk != text) {
        or_throw(write_file_and_folders(path_, text));
    }
}

} // namespace kheper
