#include "replay/run_file.hpp"

#include "core/text.hpp"
#include "replay/script.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace kheper {
namespace {

using RunJson = nlohmann::ordered_json;
/// An ordered one looks through every key to add another, and copies all that it holds as it grows.
using ReadJson = nlohmann::json;

constexpr std::size_t most_run_megabytes = 256;

std::string hex_of(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

RunJson row_of(const PoseSample& print, const Track& track) {
    const Vec3 feet = Vec3{print.feet} / 10.0;
    return {print.clock,
            feet.x,
            feet.y,
            feet.z,
            print.yaw / 10.0,
            print.pitch / 10.0,
            track.bodies[print.body],
            name_of(print.posture),
            print.leapt};
}

/// So that a run can be read, compared and edited as text. A list has `items_a_line` items to each line.
std::string laid_out(const RunJson& run, std::size_t items_a_line) {
    const auto compact = [](const RunJson& json) {
        return json.dump(-1, ' ', false, RunJson::error_handler_t::replace);
    };
    std::vector<std::string> members;
    for (const auto& [key, value] : run.items()) {
        if (!value.is_array() || value.empty()) {
            members.push_back(fmt::format("\"{}\": {}", key, compact(value)));
            continue;
        }
        std::string& list = members.emplace_back(fmt::format("\"{}\": [", key));
        for (std::size_t index = 0; index < value.size(); ++index) {
            list.append(index > 0 ? "," : "")
                .append(index % items_a_line == 0 ? "\n" : "")
                .append(compact(value[index]));
        }
        list += "\n]";
    }
    return fmt::format("{{\n{}\n}}\n", fmt::join(members, ",\n"));
}

/// The key of a hero's commands, from "inputs" for the first.
std::string inputs_key(int hero) {
    return hero == 0 ? "inputs" : fmt::format("inputs{}", hero + 1);
}

class RunReader {
public:
    RunReader(std::string_view text, const std::string& path) : text_(text), path_(path) {}

    Run read() {
        refuse_deep_nesting();
        parse();
        const std::int64_t version = whole(member("version"), 1, std::numeric_limits<int>::max());
        if (version > run_format_version) {
            throw NewerFormat({path_, 0, fmt::format("is in format {}, from a newer Kheper than this one", version)});
        }
        Run run{.level = name(member("level")),
                .fingerprint = {hash(member("fingerprint")), hash(member("navigation"))},
                .body = name(member("body")),
                .seed = seed(member("seed")),
                .difficulty = name(member("difficulty")),
                .outcome = one_of<Outcome>(member("outcome")),
                .ticks = whole(member("ticks"), 0, longest_run),
                .time = number(member("time"), to_seconds(longest_run)),
                .deaths = whole(member("deaths"), 0, longest_run)};
        if (json_.contains("score")) {
            run.wave_score = {whole(member("wave"), 0, longest_run),
                              static_cast<std::int64_t>(number(member("score"), 1e15))};
        }
        run.mods_seal = json_.contains("mods_seal") ? hash(member("mods_seal")) : 0;
        run.attempt = json_.contains("attempt") ? whole(member("attempt"), 1, std::numeric_limits<int>::max()) : 0;
        each("mods", [&](const ReadJson& item) { run.mods.push_back(name(item)); });
        each("marks", [&](const ReadJson& item) { run.marks.push_back(name(item)); });
        each("splits", [&](const ReadJson& item) {
            require(item.is_array() && item.size() == 2, "must be a checkpoint's number and a tick");
            run.splits.push_back({whole(item[0], 1, longest_run), whole(item[1], 0, longest_run)});
        });
        each("hashes", [&](const ReadJson& item) { run.recording.hashes.push_back(hash(item)); });
        if (version == 1 || json_.contains("poses")) {
            each("poses", [&](const ReadJson& item) { add_pose(item, run.recording.track); });
            require(run.has_poses(), "needs at least one pose");
        }
        run.recording.heroes = json_.contains("players") ? whole(member("players"), 1, most_heroes) : 1;
        for (int hero = 0; hero < run.recording.heroes; ++hero) {
            add_commands(hero, run.recording);
        }
        return run;
    }

private:
    /// Each bracket would cost the parser a hundred times its size.
    void refuse_deep_nesting() const {
        constexpr int deepest = 16;
        int depth = 0;
        bool is_in_text = false;
        for (std::size_t at = 0; at < text_.size(); at += is_in_text && text_[at] == '\\' ? 2 : 1) {
            const char letter = text_[at];
            is_in_text = is_in_text != (letter == '"');
            depth += !is_in_text && (letter == '[' || letter == '{') ? 1 : 0;
            depth -= !is_in_text && (letter == ']' || letter == '}') ? 1 : 0;
            if (depth > deepest) {
                throw BadInput(
                    {path_, line_at(at), fmt::format("is not a run: its brackets go more than {} deep", deepest)});
            }
        }
    }

    void parse() {
        try {
            json_ = ReadJson::parse(text_);
        } catch (const ReadJson::parse_error& error) {
            const bool is_cut = error.byte > text_.size();
            throw BadInput({path_, line_at(std::min(error.byte, text_.size()) - 1),
                            is_cut ? "the file ends before the run does: it was cut short"
                                   : "is not a run: the JSON is broken here"});
        } catch (const ReadJson::out_of_range&) {
            throw BadInput({path_, 0, "is not a run: a number in it is too large"});
        }
    }

    [[nodiscard]] int line_at(std::size_t offset) const {
        return 1 + static_cast<int>(std::ranges::count(text_.substr(0, offset), '\n'));
    }

    /// Blames the key and item last turned to.
    void require(bool holds, std::string_view cause) const {
        if (!holds) {
            const std::size_t at = text_.find(fmt::format("\"{}\"", key_));
            throw BadInput({path_, at == std::string_view::npos ? 0 : line_at(at),
                            item_ > 0 ? fmt::format("item {} of '{}' {}", item_, key_, cause)
                                      : fmt::format("'{}' {}", key_, cause)});
        }
    }

    const ReadJson& member(const std::string& key) {
        key_ = key;
        require(json_.contains(key), "is missing, so this is not a whole run");
        return json_[key];
    }

    template <class Read>
    void each(const std::string& key, const Read& read_item) {
        const ReadJson& items = member(key);
        require(items.is_array(), "must be a list");
        for (const ReadJson& item : items) {
            ++item_;
            read_item(item);
        }
        item_ = 0;
    }

    [[nodiscard]] double number(const ReadJson& json, double largest) const {
        if (!json.is_number() || std::abs(json.get<double>()) > largest) {
            require(false, fmt::format("needs a number no larger than {}", largest));
        }
        return json.get<double>();
    }

    [[nodiscard]] int whole(const ReadJson& json, int least, int most) const {
        const double value = json.is_number() ? json.get<double>() : -infinity;
        if (value < least || value > most || value != std::floor(value)) {
            require(false, fmt::format("needs a whole number from {} to {}", least, most));
        }
        return static_cast<int>(value);
    }

    [[nodiscard]] std::uint64_t seed(const ReadJson& json) const {
        require(json.is_number_unsigned(), "needs a whole number");
        return json.get<std::uint64_t>();
    }

    [[nodiscard]] const std::string& text(const ReadJson& json) const {
        require(json.is_string(), "needs text in quotes");
        return json.get_ref<const std::string&>();
    }

    /// Runs come from strangers, so nothing in one can be a path.
    [[nodiscard]] const std::string& name(const ReadJson& json) const {
        const std::string& name = text(json);
        const auto is_odd = [](unsigned char byte) { return byte == '/' || byte < ' '; };
        require(!name.empty() && name.size() <= 255 && std::ranges::none_of(name, is_odd) &&
                    !Path(name).has_parent_path(),
                "needs a name, not a path");
        return name;
    }

    [[nodiscard]] std::uint64_t hash(const ReadJson& json) const {
        const std::string_view digits = text(json);
        std::uint64_t value = 0;
        require(digits.size() == 16 && std::from_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr ==
                                           digits.data() + digits.size(),
                "needs 16 hexadecimal digits");
        return value;
    }

    template <NamedEnum Enum>
    [[nodiscard]] Enum one_of(const ReadJson& json) const {
        const std::span<const std::string_view> names = enum_names<Enum>;
        const auto found = std::ranges::find(names, text(json));
        if (found == names.end()) {
            require(false, fmt::format("needs one of: {}", fmt::join(names, ", ")));
        }
        return static_cast<Enum>(found - names.begin());
    }

    void add_pose(const ReadJson& row, Track& track) const {
        constexpr std::size_t most_kinds_of_body = 256;
        require(row.is_array() && row.size() == 9 && row[8].is_boolean(),
                "must be a tick, x, y, z, yaw, pitch, body, posture and true or false");
        const auto tenths = [&](int index, double largest) {
            return static_cast<int>(std::lround(number(row[index], largest) * 10));
        };
        const auto body = static_cast<int>(std::ranges::find(track.bodies, name(row[6])) - track.bodies.begin());
        if (body == std::ssize(track.bodies)) {
            require(track.bodies.size() < most_kinds_of_body, "names too many kinds of body");
            track.bodies.push_back(name(row[6]));
        }
        constexpr double farthest = 1e8; // Four hours at top speed.
        const Ticks earliest = track.poses.empty() ? 0 : track.poses.back().clock + 1;
        track.poses.push_back({.clock = whole(row[0], earliest, longest_run),
                               .feet = {tenths(1, farthest), tenths(2, farthest), tenths(3, farthest)},
                               .yaw = tenths(4, 720),
                               .pitch = tenths(5, steepest_pitch),
                               .body = body,
                               .posture = one_of<PoseSample::Posture>(row[7]),
                               .leapt = row[8].get<bool>()});
    }

    void add_commands(int hero, Recording& recording) {
        std::string lines;
        each(inputs_key(hero), [&](const ReadJson& item) { lines.append(text(item)).push_back('\n'); });
        const Result<Script> script = parse_script(lines, path_);
        if (!script) {
            item_ = script.error().line;
            require(false, "is wrong: " + script.error().cause);
        }
        require(hero == 0 || script->length() == recording.length(), "must be as long as 'inputs'");
        recording.commands.resize(static_cast<std::size_t>(script->length()) * recording.heroes);
        for (Ticks tick = 0; tick < script->length(); ++tick) {
            recording.commands[static_cast<std::size_t>(tick) * recording.heroes + hero] = script->command_at(tick, {});
        }
    }

    std::string_view text_;
    const std::string& path_;
    ReadJson json_;
    std::string key_;
    int item_ = 0; ///< From 1; zero outside a list.
};

} // namespace

std::string run_text(const Run& run) {
    RunJson json{{"version", run.has_poses() && run.recording.heroes == 1 ? 1 : run_format_version},
                 {"level", run.level},
                 {"fingerprint", hex_of(run.fingerprint.rules)},
                 {"navigation", hex_of(run.fingerprint.navigation)},
                 {"body", run.body},
                 {"seed", run.seed},
                 {"difficulty", run.difficulty},
                 {"mods", run.mods},
                 {"marks", run.marks},
                 {"outcome", name_of(run.outcome)},
                 {"ticks", run.ticks},
                 {"time", run.time},
                 {"deaths", run.deaths}};
    if (run.mods_seal != 0) {
        json["mods_seal"] = hex_of(run.mods_seal);
    }
    if (run.attempt > 0) {
        json["attempt"] = run.attempt;
    }
    if (run.wave_score) {
        json.update({{"wave", run.wave_score->wave}, {"score", run.wave_score->score}});
    }
    if (run.recording.heroes > 1) {
        json["players"] = run.recording.heroes;
    }
    json["splits"] = RunJson::array();
    for (int hero = 0; hero < run.recording.heroes; ++hero) {
        json[inputs_key(hero)] = script_lines(run.recording.commands_of(hero));
    }
    json["hashes"] = RunJson::array();
    for (const Split& split : run.splits) {
        json["splits"].push_back({split.checkpoint, split.clock});
    }
    for (const std::uint64_t hash : run.recording.hashes) {
        json["hashes"].push_back(hex_of(hash));
    }
    for (const PoseSample& print : run.recording.track.poses) {
        json["poses"].push_back(row_of(print, run.recording.track));
    }
    // One without poses is the game's own, which is kept in git and not edited by hand.
    return laid_out(json, run.has_poses() ? 1 : 32);
}

Run run_from_text(std::string_view text, const std::string& path) {
    return RunReader(text, path).read();
}

Run read_run(const Path& path) {
    return run_from_text(or_throw(read_file(path, most_run_megabytes)), path.string());
}

} // namespace kheper
