// Input scripts: each line is a number of ticks, then what is held during them.
#pragma once

#include "core/files.hpp"
#include "core/ticks.hpp"
#include "defs/defs.hpp"
#include "sim/command.hpp"

#include <optional>
#include <span>

namespace kheper {

struct Script {
    struct Line {
        Ticks end = 0;  ///< The first tick, counted from 0, that is past this line.
        int number = 0; ///< In its file.
        Command held;   ///< Without its aim. A purchase is made on the first tick alone.
        // As last given on this line or an earlier one.
        std::optional<double> yaw;
        std::optional<double> pitch;
    };

    std::vector<Line> lines;

    [[nodiscard]] Ticks length() const { return lines.empty() ? 0 : lines.back().end; }

    /// Past the end nothing is held. Until the script gives an aim, the body keeps its `own`.
    [[nodiscard]] Command command_at(Ticks tick, Aim own) const;
};

Result<Script> parse_script(std::string_view text, const std::string& path);
/// It also refuses a purchase of what `defs` does not sell.
Result<Script> load_script(const Path& path, const Defs& defs);

/// The lines of a script that gives exactly these commands.
std::vector<std::string> script_lines(std::span<const Command> commands);

} // namespace kheper
