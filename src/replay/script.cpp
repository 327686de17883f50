#include "replay/script.hpp"

#include "core/suggestions.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace kheper {
namespace {

constexpr std::size_t most_script_megabytes = 128;

std::vector<std::string> known_words() {
    std::vector<std::string> words = holdable_names();
    words.insert(words.end(), {"yaw=", "pitch=", "move=", "buy="});
    return words;
}

class LineReader {
public:
    LineReader(const std::string& path, int number, Script::Line before) : path_(path), number_(number), line_(before) {
        line_.held = {};
        line_.number = number;
    }

    Script::Line read(std::span<const std::string_view> words) && {
        const std::optional<double> ticks = parse_number(words.front());
        if (!ticks || *ticks < 0 || *ticks != std::floor(*ticks)) {
            fail(fmt::format("a line starts with a whole number of ticks, not {}", in_quotes(words.front())));
        }
        if (*ticks > longest_run - line_.end) {
            fail(fmt::format("the script is longer than {} ticks, which is 4 hours", longest_run));
        }
        line_.end += static_cast<Ticks>(*ticks);
        for (const std::string_view word : words.subspan(1)) {
            read_word(lower_case(word));
        }
        line_.held.set_stick(stick_);
        return line_;
    }

private:
    void read_word(std::string_view word) {
        const std::string_view value = word.substr(word.find('=') + 1);
        if (word.starts_with("yaw=")) {
            line_.yaw = number(value, "yaw", 1e6);
        } else if (word.starts_with("pitch=")) {
            line_.pitch = number(value, "pitch", steepest_pitch);
        } else if (word.starts_with("move=")) {
            const std::vector<std::string_view> parts = split(value, ",");
            if (parts.size() != 2) {
                fail(fmt::format("move= takes two numbers, as in move=0.5,1, not {}", in_quotes(value)));
            }
            stick_ += Vec2{number(parts[0], "move", 1), number(parts[1], "move", 1)};
        } else if (word.starts_with("buy=")) {
            line_.held.buy = ShortName::of(value);
            if (!line_.held.buy) {
                fail(fmt::format("buy= takes an upgrade's name, which is {}, not {}", ShortName::rule,
                                 in_quotes(value)));
            }
        } else if (!hold(word, line_.held.buttons, stick_)) {
            fail(unknown_name("input", word, known_words()));
        }
    }

    [[nodiscard]] double number(std::string_view text, std::string_view name, double largest) const {
        const std::optional<double> value = parse_number(text);
        if (!value || std::abs(*value) > largest) {
            fail(fmt::format("{}= takes a number from -{} to {}, not {}", name, largest, largest, in_quotes(text)));
        }
        return *value;
    }

    [[noreturn]] void fail(std::string cause) const { throw BadInput({path_, number_, std::move(cause)}); }

    const std::string& path_;
    int number_;
    Script::Line line_;
    Vec2 stick_{};
};

std::string stick_words(const Command& command) {
    if (command.right % 100 != 0 || command.ahead % 100 != 0) {
        return fmt::format(" move={},{}", command.right / 100.0, command.ahead / 100.0);
    }
    constexpr std::array along{" back", "", " forward"};
    constexpr std::array across{" left", "", " right"};
    return fmt::format("{}{}", along[1 + command.ahead / 100], across[1 + command.right / 100]);
}

/// `before` is the command of the line above, if there is one.
std::string line_for(std::ptrdiff_t ticks, const Command& command, const Command* before) {
    std::string line = fmt::format("{}{}", ticks, stick_words(command));
    for (int index = 0; index < button_count; ++index) {
        if (const auto button = static_cast<Button>(index); command.buttons.has(button)) {
            line += fmt::format(" {}", name_of(button));
        }
    }
    if (command.buy) {
        line += " buy=" + command.buy.text();
    }
    if (before == nullptr || before->yaw != command.yaw) {
        line += fmt::format(" yaw={}", command.aim().yaw);
    }
    if (before == nullptr || before->pitch != command.pitch) {
        line += fmt::format(" pitch={}", command.aim().pitch);
    }
    return line;
}

} // namespace

std::vector<std::string> script_lines(std::span<const Command> commands) {
    std::vector<std::string> lines;
    for (auto first = commands.begin(); first != commands.end();) {
        const auto end =
            std::find_if(first + 1, commands.end(), [&](const Command& next) { return next != *first || next.buy; });
        lines.push_back(line_for(end - first, *first, first == commands.begin() ? nullptr : &first[-1]));
        first = end;
    }
    return lines;
}

Command Script::command_at(Ticks tick, Aim own) const {
    Command command;
    const auto line = std::ranges::upper_bound(lines, tick, {}, &Line::end);
    if (line != lines.end()) {
        command = line->held;
        command.buy = tick == (line == lines.begin() ? 0 : line[-1].end) ? command.buy : ShortName{};
    }
    if (!lines.empty()) {
        const Line& aiming = line != lines.end() ? *line : lines.back();
        own = {aiming.yaw.value_or(own.yaw), aiming.pitch.value_or(own.pitch)};
    }
    command.set_aim(own);
    return command;
}

Result<Script> parse_script(std::string_view text, const std::string& path) {
    return catching([&] {
        if (const std::optional<std::string> fault = encoding_fault(text)) {
            throw BadInput({path, 0, *fault});
        }
        Script script;
        text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
        for (int number = 1; !text.empty(); ++number) {
            const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
            text.remove_prefix(line.size());
            text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
            if (const auto words = split(line.substr(0, line.find('#'))); !words.empty()) {
                const Script::Line before = script.lines.empty() ? Script::Line{} : script.lines.back();
                script.lines.push_back(LineReader(path, number, before).read(words));
            }
        }
        return script;
    });
}

Result<Script> load_script(const Path& path, const Defs& defs) {
    return catching([&] {
        Script script = or_throw(parse_script(or_throw(read_file(path, most_script_megabytes)), path.string()));
        const DefTable<UpgradeDef>& upgrades = defs.table<UpgradeDef>();
        for (const Script::Line& line : script.lines) {
            if (const ShortName ware = line.held.buy; ware && ware != encore && !upgrades.find(ware.text())) {
                throw BadInput({path.string(), line.number, unknown_name("upgrade", ware.text(), upgrades.names)});
            }
        }
        return script;
    });
}

} // namespace kheper
